export const CSHARP_MOVER = `\
public struct Buttons
{
    /// <summary>Up and Down only aim a dash.</summary>
    public bool Left, Right, Run, Jump, Dash, Up, Down;
}

public struct Contacts
{
    /// <summary>How far each side of the body is from a wall: 0 if it touches one, and null if none is near.</summary>
    public double? GapLeft, GapRight;
}

public sealed class Mover
{
    /// <summary>Move by these after each step. Set Vx to 0 at a wall, and Vy to 0 at a ceiling.</summary>
    public double Vx, Vy;
    /// <summary>1 for right and -1 for left.</summary>
    public int Facing = 1;
    /// <summary>What the landing cost, if the last step was told of one.</summary>
    public int Damage { get; private set; }
    public bool Sliding { get; private set; }
    public bool Dashing { get; private set; }

    private double pace = Rules.WalkSpeed, cutSpeed = Rules.RampFraction * Rules.LaunchSpeed;
    private bool jumpWasDown, dashWasDown, wasGrounded, kickedOff;
    // Ticks left of each timer.
    private int buffer, coyote, wallCoyote, wallLock, dashTicks, cooldown;
    private int pressTicks, heldTicks = -1, airJumpsUsed, dashesUsed, wallSide = 1;
    private double dashX, dashY;
    private double fallTime, lastY, lastDrop, lastFallTime;

    /// <summary>Plays one tick with no wall near.</summary>
    public void Step(Buttons buttons, bool grounded, double y) => Step(buttons, grounded, y, new Contacts());

    /// <summary>Plays one tick, given whether the last move ended on a floor, and at what y it ended.</summary>
    public void Step(Buttons buttons, bool grounded, double y, Contacts contacts)
    {
        grounded = grounded && Vy >= 0;
        int across = (buttons.Right ? 1 : 0) - (buttons.Left ? 1 : 0);
        Land(grounded, y);
        CountDown(grounded);
        Listen(across, buttons.Jump);
        if (Dashing && dashTicks == 0) EndDash();
        // A dash is given back by a floor that it lands on, but not by the one that it sets out along.
        if (grounded && !(Dashing && wasGrounded)) Recover();
        wasGrounded = grounded;
        TryDash(buttons, across);
        if (Dashing)
        {
            Vx = dashX * Rules.DashSpeed;
            Vy = dashY * Rules.DashSpeed;
            return;
        }

        if (wallLock == 0) Steer(across, buttons.Run, grounded);
        // The first of the three jumps that applies spends the press.
        if (buffer > 0 && coyote > 0) TakeOff(Rules.LaunchSpeed);
        bool airborne = !grounded || Vy < 0;
        if (Rules.WallJump && airborne) TryWallJump(contacts);
        TryAirJump();
        Fall(buttons.Jump);
        if (Rules.WallSlide && airborne) TrySlide(across, contacts);
    }

    /// <summary>Throws the body this much higher, as a spring does. Call it after the move that first touches one.</summary>
    public void Bounce(double apex = Rules.SpringApex)
    {
        const double gravity = Rules.Gravity, dt = Rules.Dt;
        double ticks = Math.Max(Math.Ceiling(Math.Sqrt(0.25 + 2 * apex / (gravity * dt * dt)) - 0.5), 1);
        if (Dashing) EndDash();
        Fling(-(apex / (ticks * dt) + gravity * dt * (ticks + 1) / 2));
        buffer = coyote = wallCoyote = 0;
        Refill();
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

    private void CountDown(bool grounded)
    {
        coyote = grounded ? Rules.CoyoteTicks + 1 : Math.Max(coyote - 1, 0);
        if (buffer > 0) buffer--;
        if (wallCoyote > 0) wallCoyote--;
        if (wallLock > 0) wallLock--;
        if (dashTicks > 0) dashTicks--;
        if (cooldown > 0) cooldown--;
    }

    private void Listen(int across, bool jump)
    {
        if (jump && !jumpWasDown) buffer = Rules.BufferTicks + 1;
        jumpWasDown = jump;
        if (across != 0 && dashTicks == 0 && wallLock == 0) Facing = across;
        Sliding = false;
    }

    private void Recover()
    {
        Refill();
        wallCoyote = wallLock = 0;
    }

    private void Refill() => airJumpsUsed = dashesUsed = 0;

    private void TryDash(Buttons buttons, int across)
    {
        bool pressed = buttons.Dash && !dashWasDown;
        dashWasDown = buttons.Dash;
        if (!pressed || Dashing || cooldown > 0 || dashesUsed >= Rules.DashCount) return;
        if (across != 0) Facing = across;
        int vertical = Rules.DashAim == "eight_way" ? (buttons.Down ? 1 : 0) - (buttons.Up ? 1 : 0) : 0;
        double share = across != 0 && vertical != 0 ? Math.Sqrt(0.5) : 1;
        dashX = (vertical == 0 ? Facing : across) * share;
        dashY = vertical * share;
        Dashing = true;
        dashesUsed++;
        dashTicks = Rules.DashTicks;
        cooldown = Rules.CooldownTicks;
        if (vertical < 0) coyote = 0;
        wallCoyote = wallLock = 0;
        Fling(0);
    }

    // The body goes on at the exit speed, on each axis that is not blocked.
    private void EndDash()
    {
        Dashing = false;
        dashTicks = 0;
        Kick(Vx == 0 ? 0 : dashX * Rules.ExitSpeed);
        Vy = Vy == 0 ? 0 : dashY * Rules.ExitSpeed;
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

    private void TryWallJump(Contacts contacts)
    {
        // Between two walls as near, it is the one that the body faces.
        int side = GapTo(contacts, Facing) <= GapTo(contacts, -Facing) ? Facing : -Facing;
        bool near = GapTo(contacts, side) < Rules.WallJumpReach + 1e-9;
        if (buffer == 0 || (!near && wallCoyote == 0))
        {
            // A wall that the body is leaving by a jump gives no coyote time, which would be a second jump.
            kickedOff &= near && side == wallSide && Vx * side < 0;
            if (!near || kickedOff) return;
            wallSide = side;
            wallCoyote = Rules.WallCoyoteTicks + 1;
            return;
        }
        if (near) wallSide = side;
        kickedOff = true;
        Facing = -wallSide;
        TakeOff(Rules.WallJumpSpeed);
        Kick(Facing * Rules.WallJumpKick);
        wallLock = Rules.WallLockTicks;
        if (Rules.WallRefills) Refill();
    }

    private void TryAirJump()
    {
        if (buffer == 0 || airJumpsUsed >= Rules.AirJumps) return;
        airJumpsUsed++;
        TakeOff(Rules.AirJumpSpeed);
        Vx = Approach(0, Vx * Rules.AirJumpBoost, Rules.BoostLimit);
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
        if (Rules.Mode == "cut" && !held) Vy = Math.Max(Vy, -cutSpeed);
        Vy = Math.Min(Vy, Rules.TerminalVelocity);

        // A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
        double gained = before < 0 ? Math.Max(Vy, 0) / Rules.Gravity : share * Rules.Dt;
        lastFallTime = gained / Rules.FallGravity;
        lastDrop = Vy * Rules.Dt;
    }

    // A slide begins on the tick whose move reaches the wall.
    private void TrySlide(int across, Contacts contacts)
    {
        Sliding = across != 0 && Vy >= 0 && GapTo(contacts, across) < across * Vx * Rules.Dt + 1e-9;
        if (!Sliding) return;
        Fling(Math.Min(Vy, Rules.WallSlideSpeed));
        if (Rules.WallRefills) Refill();
    }

    // Spends the press on a jump that holding can lengthen.
    private void TakeOff(double speed)
    {
        fallTime = buffer = coyote = wallCoyote = heldTicks = pressTicks = 0;
        cutSpeed = Rules.RampFraction * speed;
        Vy = -speed;
    }

    // Sets a vertical speed that the jump button has no say in, and ends the fall.
    private void Fling(double vy)
    {
        Vy = vy;
        heldTicks = -1;
        cutSpeed = double.PositiveInfinity;
        fallTime = lastFallTime = 0;
    }

    // Sets a sideways speed, to be lost as a walk of at least that speed would be.
    private void Kick(double vx)
    {
        Vx = vx;
        pace = Math.Max(Math.Abs(vx), Rules.WalkSpeed);
    }

    private static double GapTo(Contacts contacts, int side) =>
        (side < 0 ? contacts.GapLeft : contacts.GapRight) ?? double.PositiveInfinity;

    private static double Approach(double from, double to, double most)
    {
        if (Math.Abs(to - from) <= most + 1e-9) return to;
        return to > from ? from + most : from - most;
    }
}`;
