import { describe, expect, test } from "vitest";
import { GodotProject, projectAround } from "../../../src/formats/godot/project.ts";
import { parseResource, parseSections } from "../../../src/formats/godot/resource.ts";
import {
  groupsOf,
  nodeAt,
  nodesUnder,
  openScene,
  propertyOf,
  resourceOf,
  scriptPathOf,
} from "../../../src/formats/godot/scene.ts";
import { box, ext, resource, scene, sub, v } from "./scenes.ts";

const projectOf = (files, root = "") => new GodotProject((path) => files[path], root);

describe("the text format", () => {
  test("a value may run over lines and hold brackets, and says where it begins", () => {
    const text =
      '; note\r\n[node name="A \\"b\\"" groups=["x", "y"]]\r\nlist = [1,\r\n2] ; more\r\nsay = "[not] a; heading"\r\n';
    const [, { heading, values, starts }] = parseSections(text);
    expect([...heading.values()]).toEqual(['A "b"', '["x", "y"]']);
    expect([...values.values()]).toEqual(["[1,\r\n2]", "[not] a; heading"]);
    expect(text.slice(starts.get("say"))).toMatch(/^"\[not/);
  });

  test.each([
    ["[gd_scene format=3]\n[node]\nsize = Vector2(1,\n", /line 3: .*never closed/],
    ["[gd_scene format=3]\nsize\n", /line 2: .*key = value/],
    ["[gd_scene format=2]\n", /Godot 3/],
  ])("%j is refused", (text, message) => {
    expect(() => parseResource(text)).toThrow(message);
  });
});

describe("a project", () => {
  test("has its settings, and res:// is its folder", () => {
    const files = { "game/project.godot": "[physics]\n\n2d/default_gravity=1200\n" };
    const project = projectAround((path) => files[path], "game/levels/deep/a.tscn");
    expect([project.root, project.setting("physics/2d/default_gravity"), project.setting("physics/other")]).toEqual([
      "game/",
      "1200",
      undefined,
    ]);
    expect([project.pathOf("res://b.gd", "game/x/a.tscn"), project.pathOf("../b.gd", "game/x/y/a.tscn")]).toEqual([
      "game/b.gd",
      "game/x/b.gd",
    ]);
  });

  test("parses a file once, and names one that is wrong each time", () => {
    const project = projectOf({ "a.tscn": scene(["A", "Node"]), "b.gd": "var = 3" });
    expect(project.resource("a.tscn")).toBe(project.resource("a.tscn"));
    expect(project.resource("none.tscn")).toBeUndefined();
    for (const _ of [1, 2]) expect(() => project.script("b.gd")).toThrow(/^b\.gd: line 1/);
  });

  test("has classes that extend each other without end", () => {
    const { classes } = projectOf({ "a.gd": 'extends "b.gd"\nvar own', "b.gd": 'extends "a.gd"\nvar inherited' });
    expect([...classes.at("a.gd").variables.keys()]).toEqual(["inherited", "own"]);
  });
});

describe("a scene", () => {
  const files = {
    "crate.tscn": scene(
      ["Crate", "StaticBody2D", { script: ext("crate.gd"), weight: 1, groups: ["wood"] }],
      box(".", 8, 8),
    ),
    "base.tscn": scene(["Base", "Node2D"], ["Box", "crate.tscn", { weight: 2, position: v(1, 1) }]),
    "level.tscn": scene(
      ["Level", "base.tscn"],
      ["Box", "", { weight: 3, groups: ["heavy"] }],
      ["Box/Shape", "", { shape: ext("ball.tres") }],
      ["Gone/Child", "Node"],
    ),
    "ball.tres": resource(sub("CircleShape2D", { radius: 4 })),
  };

  test("has what it inherits and instances, with the outermost override on top", () => {
    const project = projectOf(files);
    const root = openScene(project, "level.tscn");
    const crate = nodeAt(root, "Box");
    expect(nodesUnder(root).map(({ name, type }) => `${name} ${type}`)).toEqual([
      "Level Node2D",
      "Box StaticBody2D",
      "Shape CollisionShape2D",
    ]);
    expect(root.scenes).toEqual(["base.tscn", "level.tscn"]);
    expect([
      propertyOf(crate, "weight"),
      propertyOf(crate, "position"),
      scriptPathOf(project, crate),
      groupsOf(crate),
    ]).toEqual(["3", v(1, 1), "crate.gd", ["wood", "heavy"]]);
    expect(resourceOf(project, nodeAt(crate, "../%Shape"), "shape").section.values.get("radius")).toBe("4");
  });

  test("is refused if it includes itself, or multiplies past the limit", () => {
    const ring = { "a.tscn": scene(["A", "Node"], ["B", "b.tscn"]), "b.tscn": scene(["B", "a.tscn"]) };
    expect(() => openScene(projectOf(ring), "a.tscn")).toThrow("a.tscn → b.tscn → a.tscn");
    const doubling = Array.from({ length: 30 }, (_, at) => [
      `${at}.tscn`,
      scene(["N", "Node"], ["A", `${at + 1}.tscn`], ["B", `${at + 1}.tscn`]),
    ]);
    expect(() => openScene(projectOf(Object.fromEntries(doubling)), "0.tscn")).toThrow("over 200,000 nodes");
  });
});
