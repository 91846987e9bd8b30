import { constants, isKey, keys } from "../../sim/tuning/constants.ts";
import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { isCount, type Syntax, spell, spellConstants, type Values, withPoint } from "./spell.ts";

export const cSharpTarget: Target = {
  title: "C#",
  fileName: "Tuning.cs",
  engine: { name: "Unity", tickRate: 50 },
  write: toCSharp,
};

const csharp: Syntax = {
  indent: "    ",
  list: ["{", "}"],
  record: ["(", ")"],
  label: () => "",
  scalar: (value, key) => (value === "auto" ? "null" : withPoint(value, key)),
};

/** A class may not share a name with one of its members, nor hide what the mover uses. */
const TAKEN = [...keys, "derived", "pixels", "fall_damage", "rules", "buttons", "mover", "system", "math"];
const TIMED = "int Damage, double Seconds, double FromSeconds";

function toCSharp(contents: Contents): string {
  const { tuning, derived, pixels, rules, options } = contents;
  const members = [
    spellConstants((key, about) => summary(about) + field(key, tuning[key], "double Tiles, int Damage")),
    staticClass("public", "Derived", fields(derived, `double Tiles, ${TIMED}`, notes)),
    pixels && summary(notes.pixels!) + staticClass("public", "Pixels", fields(pixels, `double Pixels, ${TIMED}`)),
    summary(notes.fallDamage!) + FALL_DAMAGE,
    rules && summary(notes.rules!) + staticClass("private", "Rules", fields(rules)),
    rules && CSHARP_MOVER,
  ];
  const body = staticClass("public", className(options.fileName), members.filter(Boolean).join("\n\n"));
  return `${header("//", contents)}\n\n${rules ? "using System;\n\n" : ""}${body}\n`;
}

const FALL_DAMAGE = `\
public static int FallDamage(double seconds)
{
    foreach (var tier in Derived.FallTiers)
    {
        if (seconds >= tier.FromSeconds) return tier.Damage;
    }
    return 0;
}`;

/** The nearest valid name to the file's. No keyword begins with a capital. */
function className(fileName = ""): string {
  const name = pascalCase(fileName.replace(/\.[^.]*$/, ""));
  if (!/^\p{Letter}/u.test(name)) return `Tuning${name}`;
  return TAKEN.map(pascalCase).includes(name) ? `${name}Tuning` : name;
}

function pascalCase(text: string): string {
  // An identifier's letters must each fit one UTF-16 unit.
  const words =
    text
      .normalize()
      .replace(/[\ud800-\udfff]/g, " ")
      .match(/[\p{Letter}\d]+/gu) ?? [];
  return words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("");
}

function staticClass(access: string, name: string, body: string): string {
  return `${access} static class ${name}\n{\n${body.replace(/^(?=.)/gm, csharp.indent)}\n}`;
}

function fields(values: Values, tier?: string, about?: typeof notes): string {
  return Object.entries(values)
    .map(([key, value]) => (about ? summary(about[key]!) : "") + field(key, value, tier))
    .join("\n");
}

/** A constant has one type whatever its value, so that a game which compiles with one export compiles with the next. */
function field(key: string, value: unknown, tier?: string): string {
  return `public ${typeOf(key, value, tier)} ${pascalCase(key)} = ${spell(csharp, key, value, 0)};`;
}

function typeOf(key: string, value: unknown, tier?: string): string {
  if (key === "fall_tiers") return `static readonly (${tier})[]`;
  if (Array.isArray(value)) return "static readonly double[]";
  if (isKey(key) && constants[key].default === "auto") return "static readonly double?";
  if (typeof value === "number") return isCount(key) ? "const int" : "const double";
  // Not const, or the compiler would warn of unreachable code wherever a game tests one.
  return typeof value === "boolean" ? "static readonly bool" : "static readonly string";
}

const summary = (text: string): string => `/// <summary>${text}</summary>\n`;

const CSHARP_MOVER = `\
public struct Buttons
{
    public bool Left, Right, Run, Jump;
}

public sealed class Mover
{
    /// <summary>Move by these after each step. Set Vx to 0 at a wall, and Vy to 0 at a ceiling.</summary>
    public double Vx, Vy;
    /// <summary>What the landing cost, if the last step was told of one.</summary>
    public int Damage { get; private set; }

    private double pace = Rules.WalkSpeed;
    private bool jumpWasDown;
    private int buffer, coyote, pressTicks, heldTicks = -1;
    private double fallTime, lastY, lastDrop, lastFallTime;

    /// <summary>Plays one tick, given whether the last move ended on a floor, and at what y it ended.</summary>
    public void Step(Buttons buttons, bool grounded, double y)
    {
        grounded = grounded && Vy >= 0;
        Land(grounded, y);
        Steer((buttons.Right ? 1 : 0) - (buttons.Left ? 1 : 0), buttons.Run, grounded);
        Jump(buttons.Jump, grounded);
        Fall(buttons.Jump);
    }

    private void Land(bool grounded, double y)
    {
        // The tick of a landing counts only for the part that was used.
        double used = grounded && lastDrop > 0 ? Math.Min(Math.Abs(y - lastY) / lastDrop, 1) : 1;
        fallTime += lastFallTime * used;
        lastY = y;
        Damage = grounded && fallTime > 0 ? FallDamage(fallTime) : 0;
        if (!grounded) return;
        Vy = fallTime = 0;
        heldTicks = -1;
    }

    private void Steer(int across, bool run, bool grounded)
    {
        if (!grounded && across == 0)
        {
            Vx = Approach(Vx * Rules.DragPerTick, 0, pace * Rules.BrakePerTick * Rules.AirBrake);
            return;
        }
        double cap = run ? Rules.RunSpeed : Rules.WalkSpeed;
        double speed = Math.Abs(Vx);
        // After release, or above the cap, speed is lost at the pace at which it was gained.
        bool braking = across == 0 || speed > cap;
        if (!braking) pace = cap;
        double control = grounded ? 1 : Rules.AirControl;
        double gain = pace * Rules.GainPerTick * control;
        double change = braking ? pace * Rules.BrakePerTick * control : gain;
        if (Vx * across < 0)
        {
            // A turn ends at rest, and what is left of that tick accelerates.
            double turn = pace * Rules.TurnPerTick * (grounded ? 1 : Rules.AirTurning);
            change = turn > speed ? gain + speed * (1 - gain / turn) : turn;
        }
        Vx = Approach(Vx, across * cap, change);
    }

    private void Jump(bool down, bool grounded)
    {
        buffer = down && !jumpWasDown ? Rules.BufferTicks + 1 : Math.Max(buffer - 1, 0);
        coyote = grounded ? Rules.CoyoteTicks + 1 : Math.Max(coyote - 1, 0);
        jumpWasDown = down;
        if (buffer == 0 || coyote == 0) return;
        fallTime = buffer = coyote = heldTicks = pressTicks = 0;
        Vy = -Rules.LaunchSpeed;
    }

    // Gravity applies on the ground too, so that the body keeps touching the floor.
    private void Fall(bool down)
    {
        double before = Vy;
        int tick = heldTicks;
        // A press that has missed a tick never catches up, so pressing again renews nothing.
        if (down && pressTicks == tick) pressTicks++;
        bool held = tick >= 0 && before < Rules.HangSpeed && tick < Math.Max(pressTicks, 1) + Rules.LagTicks;
        heldTicks = held ? tick + 1 : -1;

        bool boosted = held && before < 0 && tick < Rules.HoldTicks;
        double share = before < 0 ? 1 : Rules.FallGravity;
        if (boosted) share = Rules.RampFraction + tick * Rules.RampPerTick;
        else if (held && Math.Abs(before) < Rules.HangSpeed) share = Rules.HangGravity;
        Vy += share * Rules.Gravity * Rules.Dt;
        if (Rules.Mode == "constant" && boosted && Vy > 0) Vy /= share;
        if (Rules.Mode == "cut" && !held) Vy = Math.Max(Vy, -Rules.RampFraction * Rules.LaunchSpeed);
        Vy = Math.Min(Vy, Rules.TerminalVelocity);

        // A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
        double gained = before < 0 ? Math.Max(Vy, 0) / Rules.Gravity : share * Rules.Dt;
        lastFallTime = gained / Rules.FallGravity;
        lastDrop = Vy * Rules.Dt;
    }

    private static double Approach(double from, double to, double most)
    {
        if (Math.Abs(to - from) <= most + 1e-9) return to;
        return to > from ? from + most : from - most;
    }
}`;
