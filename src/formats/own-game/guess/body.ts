import { pointsOf } from "../../godot/resource.ts";
import { propertyOf, resourceOf, type SceneNode } from "../../godot/scene.ts";
import type { Expression } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import type { Terms } from "../behaviour/terms.ts";
import { combined, type Formula } from "../model/formula.ts";
import type { Engine } from "../model/settings.ts";
import type { Findings } from "./found.ts";
import { entryOf, type Setup } from "./setup.ts";

/** Its width and its height. */
type Size = readonly (Formula | undefined)[];

export function findBody(findings: Findings, engine: Engine, setup: Setup): void {
  const { terms } = findings.mover.behaviour;
  const player = terms.reader.godot?.player;
  const sizes = player ? [shapeOf(findings, player)] : sizesInScript(terms, engine, setup);
  const [width, height] =
    sizes.find((size) => size?.every((side) => side !== undefined && findings.amountOf(side) !== 0)) ?? [];
  if (width === undefined || height === undefined) return;
  const unit = findings.speedUnit === "tiles/s" ? "tiles" : "px";
  findings.bind("body_width", width, unit);
  findings.bind("body_height", height, unit);
}

function shapeOf(findings: Findings, player: SceneNode): Size | undefined {
  const { terms } = findings.mover.behaviour;
  const godot = terms.reader.godot!;
  const node = [...player.children.values()].find(
    (child) => /^Collision(Shape|Polygon)2D$/.test(child.type) && propertyOf(child, "disabled") !== "true",
  );
  if (!node) return undefined;
  const of = (...path: string[]): Formula | undefined => terms.ofPath([godot.nameOf(node), "shape", ...path]);
  const type = resourceOf(godot.project, node, "shape")?.section.heading.get("type");
  const points = pointsOf(propertyOf(node, "polygon"));
  const extent = (axis: "x" | "y"): number =>
    Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis]));
  const radius = of("radius");
  const across = radius === undefined ? undefined : combined("*", radius, 2);
  const size: Size =
    points.length > 0
      ? [extent("x"), extent("y")]
      : across === undefined
        ? [of("size", "x"), of("size", "y")]
        : [across, of("height") ?? across];
  if (across !== undefined || points.length > 0) {
    const shape = type?.replace("Shape2D", "").toLowerCase() ?? "polygon";
    findings.notModelled.push(`The body is a ${shape}, and is played as the box around it.`);
  }

  const isOnItsSide = Math.abs(Math.sin(Number(propertyOf(node, "rotation") ?? 0))) > Math.SQRT1_2;
  const scaled = (side: Formula | undefined, axis: "x" | "y"): Formula | undefined => {
    for (let each: SceneNode | undefined = node; each && side !== undefined; each = each.parent) {
      const scale = Math.abs(pointsOf(propertyOf(each, "scale"))[0]?.[axis] ?? 1);
      const path = each === player ? [] : each === node ? [godot.nameOf(node)] : undefined;
      if (scale !== 1) side = combined("*", side, (path && terms.ofPath([...path, "scale", axis])) ?? scale);
    }
    return side;
  };
  return [scaled(size[Number(isOnItsSide)], "x"), scaled(size[Number(!isOnItsSide)], "y")];
}

/** The likeliest first. */
function sizesInScript(terms: Terms, engine: Engine, setup: Setup): Size[] {
  const pair = (word: RegExp | undefined, pick: (node: Expression, side: 0 | 1) => Expression | undefined): Size => [
    setup.find(word, (node) => pick(node, 0)),
    setup.find(word, (node) => pick(node, 1)),
  ];
  const names = terms.reader.scope.names();
  const byName = names.flatMap((name): Size[] => {
    const [, start, side] = /^((?:(?:player|hero|body|hitbox|aabb|box|size)[._]?)?)(width|w)$/i.exec(name) ?? [];
    const isOwn =
      start !== undefined && (start !== "" || /player|hero|character/i.test(terms.reader.scope.source.file));
    const height =
      isOwn &&
      names.find((other) => other.toLowerCase() === `${start}${side!.length > 1 ? "height" : "h"}`.toLowerCase());
    return height ? [[terms.ofPath(name.split(".")), terms.ofPath(height.split("."))]] : [];
  });
  if (engine !== "phaser") return byName;
  // A frame's size is the picture's, and is not to be rewritten.
  const unbound = (side: Formula | undefined): number | undefined =>
    side === undefined ? undefined : terms.amountOf(side);
  return [
    pair(undefined, (node, side) =>
      node.kind === "call" && /^set(Body)?Size$/.test(lastNameOf(node)!) ? node.entries[side]?.value : undefined,
    ),
    pair(/spritesheet/, (node, side) => {
      const [key, , frame] =
        node.kind === "call" && lastNameOf(node) === "spritesheet" ? node.entries.map(({ value }) => value) : [];
      const isOwn =
        key?.kind === "text" &&
        new RegExp(`\\b(sprite|super)\\([^)]*["']${key.value.replace(/\W/g, ".")}["']`).test(
          terms.reader.scope.source.text,
        );
      return isOwn ? entryOf(frame, side ? "frameHeight" : "frameWidth") : undefined;
    }).map(unbound),
  ];
}
