import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, test } from "vitest";
import starter from "../../notebooks/first-jump.md?raw";
import { hasValidChecksum } from "../../src/formats/export/checksum.ts";
import { readTuningFile } from "../../src/formats/tuning-files/read.ts";
import { scene } from "../formats/godot/scenes.ts";
import { caveMap, caveTileset } from "../formats/levels/fixtures.ts";
import { ground, withLevel } from "../formats/levels/godot/game.ts";
import { command, inFolderWith, read } from "./command.ts";
import { eventually, serve } from "./server.ts";

const gravityIn = (path) => readTuningFile(path, read(path)).tuning.gravity;

function game(gravity, ...exports) {
  const list = exports.map((entry) => `  - { ${entry} }\n`).join("");
  return `---\napexbook: 1\nexports:\n${list}---\n~~~tuning hero\ngravity: ${gravity}\n~~~\n`;
}

describe("the notebook", () => {
  test("a missing one is made from the starter, folders and all", async () => {
    inFolderWith({});
    const { served } = await serve({ path: "jeu d'été/<saut>.md" });
    expect(read("jeu d'été/<saut>.md")).toBe(starter);
    expect(served.name).toBe("<saut>.md");
  });

  test("a byte-order mark, CRLF and accents travel both ways unchanged", async () => {
    const typed = (gravity) => `\uFEFF${game(gravity)}Été  `.replaceAll("\n", "\r\n");
    inFolderWith({ "game.md": typed(40) });
    const { held, save } = await serve();
    expect((await held()).text).toBe(typed(40));
    await save(typed(50));
    expect(read("game.md")).toBe(typed(50));
  });

  test("a save swaps the whole file in, and leaves nothing beside it", async () => {
    inFolderWith({ "game.md": game(40) });
    const before = statSync("game.md").ino;
    await (await serve()).save(game(50));
    expect(statSync("game.md").ino).not.toBe(before);
    expect(readdirSync(".")).toEqual(["game.md", "page"]);
  });

  test("a save based on an older text is refused, even before the change has been noticed", async () => {
    inFolderWith({ "game.md": game(40) });
    const { held, put } = await serve();
    const { hash } = await held();
    writeFileSync("game.md", game(60));
    expect((await put(game(50), hash)).body).toBe('{"saved":false}');
    expect((await put(game(50), undefined)).body).toBe('{"saved":false}');
    expect(read("game.md")).toBe(game(60));
  });

  test("an editor that saves by renaming is followed, time after time", async () => {
    inFolderWith({ "game.md": game(40) });
    const { held } = await serve();
    for (const gravity of [50, 60, 70]) {
      writeFileSync("swap", game(gravity));
      renameSync("swap", "game.md");
      await eventually(held).toMatchObject({ text: game(gravity) });
    }
  });

  test("a file that another editor has emptied, and not yet filled, is neither taken nor saved over", async () => {
    inFolderWith({ "game.md": game(40) });
    const { held, save } = await serve();
    const other = openSync("game.md", "w");
    for (let tries = 0; tries < 3; tries++) expect((await save(game(50))).body).toBe('{"saved":false}');
    expect((await held()).text).toBe(game(40));
    writeFileSync(other, game(60));
    closeSync(other);
    await eventually(held).toMatchObject({ text: game(60) });
  });

  test("a link to a notebook that is not there yet stays a link", async () => {
    inFolderWith({});
    symlinkSync("notes/real.md", "game.md");
    await serve();
    expect([lstatSync("game.md").isSymbolicLink(), read("notes/real.md")]).toEqual([true, starter]);
  });

  test("a fence that is nearly a cell is named in the terminal", async () => {
    inFolderWith({ "game.md": `${game(40)}~~~Tuning other\n~~~\n` });
    expect((await serve()).warned).toEqual([expect.stringMatching(/^game\.md:8: this is not read as a cell/)]);
  });

  test("a notebook that is a link stays one", async () => {
    inFolderWith({ "real.md": game(40) });
    symlinkSync("real.md", "game.md");
    await (await serve()).save(game(50));
    expect([lstatSync("game.md").isSymbolicLink(), read("real.md")]).toEqual([true, game(50)]);
  });

  test("a file that breaks is named with its line, and is not overwritten until it is mended", async () => {
    inFolderWith({ "game.md": game(40) });
    const { held, put, warned } = await serve();
    const { hash } = await held();
    const broken = game(60).replace("exports", "exprots");
    writeFileSync("game.md", broken);
    for (const base of [hash, undefined]) expect((await put(game(50), base)).body).toBe('{"saved":false}');
    expect(read("game.md")).toBe(broken);
    const message = 'game.md:3: unknown key "exprots"; did you mean "exports"?';
    expect([await held(), warned]).toEqual([{ text: game(40), broken: message }, [message]]);

    writeFileSync("game.md", game(40));
    await eventually(held).toEqual({ text: game(40), hash, warnings: [] });
  });

  test("a deleted file is made again only by a save that knows it is gone", async () => {
    inFolderWith({ "game.md": game(40) });
    const { held, put, save } = await serve();
    const { hash } = await held();
    rmSync("game.md");
    await put(game(50), hash);
    expect(existsSync("game.md")).toBe(false);
    await save(game(50));
    expect(read("game.md")).toBe(game(50));
  });

  test.each([
    ["would not open again", "---\napexbook: 2\n---\n", {}, "game.md:2: this notebook is in format 2"],
    ["is not UTF-8", Buffer.from([0xe9]), {}, "not UTF-8"],
    ["is too large, before it is read", "", { "Content-Length": 5_000_001 }, "over the limit of 5 MB"],
  ])("a save is refused if it %s", async (_, body, headers, message) => {
    inFolderWith({ "game.md": game(40) });
    const { held, put } = await serve();
    const answer = await put(body, (await held()).hash, headers);
    expect(answer).toMatchObject({ status: 422, body: expect.stringContaining(message) });
    expect(read("game.md")).toBe(game(40));
  });
});

describe("named exports", () => {
  test("are written at the start and on each change, from the page or from disk", async () => {
    const exports = ["path: src/tuning.ts, format: ts, tuning: hero", "path: tuning.json, tile_px: 16"];
    inFolderWith({ "game.md": game(40, ...exports) });
    const { save } = await serve();
    const gravities = () => ["src/tuning.ts", "tuning.json"].map(gravityIn);
    expect(gravities()).toEqual([40, 40]);
    await save(game(50, ...exports));
    expect(gravities()).toEqual([50, 50]);
    writeFileSync("game.md", game(60, ...exports));
    await eventually(gravities).toEqual([60, 60]);
    expect(hasValidChecksum(read("src/tuning.ts"))).toBe(true);
    expect(JSON.parse(read("tuning.json")).pixels.gravity).toBe(960);
  });

  test("may be for an engine, with a mover and at its tick rate, and say so if the rate is not its own", async () => {
    const exports = ["path: tuning.gd, mover: true, tick_rate: 60", "path: t.lua, global: true", "path: Feel.cs"];
    inFolderWith({ "game.md": game(40, ...exports) });
    const { warned } = await serve();
    expect(read("tuning.gd")).toMatch(/const GRAVITY = 40\.0\n.*const TICK_RATE = 60\n.*func step\(/s);
    expect(read("t.lua")).toMatch(/\nT = tuning\n$/);
    expect(read("Feel.cs")).toContain("public static class Feel\n");
    expect(warned).toEqual([expect.stringMatching(/^Feel\.cs: Unity ticks at 50 Hz.*tick_rate: 50$/)]);
  });

  test("are not touched by a change to the prose, so the game does not reload", async () => {
    inFolderWith({ "game.md": game(40, "path: tuning.ts") });
    const { save } = await serve();
    const before = statSync("tuning.ts").ino;
    await save(`${game(40, "path: tuning.ts")}A note.`);
    expect(statSync("tuning.ts").ino).toBe(before);
  });

  test("one that was edited by hand is refused and said so once, and the others are written", async () => {
    const exports = ["path: a.ts", "path: b.ts"];
    inFolderWith({ "game.md": game(40, ...exports) });
    const { held, save, warned } = await serve();
    const edited = `${read("a.ts")}// mine\n`;
    writeFileSync("a.ts", edited);
    await save(game(50, ...exports));
    await save(game(60, ...exports));
    expect([read("a.ts"), gravityIn("b.ts")]).toEqual([edited, 60]);
    expect(warned).toEqual([expect.stringMatching(/a\.ts.*no valid checksum/)]);
    expect((await held()).warnings).toEqual(warned);
  });

  test.each(["\r\n", "\r", "  \n"])("are found when the front matter's lines end in %j", async (ending) => {
    const text = game(40, "path: t.ts").replace(/^---.*---\n/s, (head) => head.replaceAll("\n", ending));
    inFolderWith({ "game.md": `\uFEFF${text}` });
    await serve();
    expect(gravityIn("t.ts")).toBe(40);
  });

  test("update changes just the value in a file of your own", async () => {
    const lua = (gravity) => `T = { gravity = ${gravity} } -- heavy\nfunction T.jump() end\n`;
    inFolderWith({ "game.md": game(50, "path: t.lua, update: true"), "t.lua": lua(40) });
    await serve();
    expect(read("t.lua")).toBe(lua(50));
  });

  describe("with update", () => {
    const own = (walk, gravity) =>
      `T = { walk_speed = ${walk}, gravity = ${gravity} }\nT.run_speed = T.walk_speed * 2\n`;
    const setting = (lines) => game(60, "path: t.lua, update: true").replace("gravity: 60", lines);

    test("write only what the notebook sets or has just changed, and say what else differs", async () => {
      inFolderWith({ "game.md": setting("gravity: 60"), "t.lua": own(4.2, 40) });
      const { save, warned } = await serve();
      expect(read("t.lua")).toBe(own(4.2, 60));
      expect(warned).toEqual([
        "t.lua: left other values that differ: walk_speed is 4.2, not 5.5; run_speed is 8.4, not 10",
      ]);
      await save(setting("walk_speed: 6"));
      expect(read("t.lua")).toBe(own(6, 50));
    });

    test("never write over a change by hand, even after a restart, until that is asked for", async () => {
      inFolderWith({ "game.md": setting("gravity: 60"), "t.lua": own(5, 40) });
      const first = await serve();
      writeFileSync("t.lua", own(5, 65));
      await first.save(setting("gravity: 70\nwalk_speed: 6"));
      expect(read("t.lua")).toBe(own(6, 65));
      first.close();

      const { ask, served, held } = await serve();
      expect(read("t.lua")).toBe(own(6, 65));
      const [{ text, values }] = (await held()).mismatches;
      expect([text, values]).toEqual(["t.lua: left what was changed by hand: gravity is 65, not 70", { gravity: 65 }]);
      await ask(`${served.route}/overwrite`, { method: "POST", body: "t.lua" });
      expect(read("t.lua")).toBe(own(6, 65));
      await ask(`${served.route}/overwrite`, { method: "POST", body: text });
      expect(read("t.lua")).toBe(own(6, 70));
    });
  });

  test("one that names no tuning does not turn to another in silence, even across a restart", async () => {
    const text = `${game(40, "path: t.ts", "path: t.lua, update: true")}~~~tuning last\n~~~\n`;
    inFolderWith({ "game.md": text, "t.lua": "T = { gravity = 40 }" });
    (await serve()).close();
    writeFileSync("game.md", text.replace("~~~tuning hero", "~~~tuning heavy\ngravity: 90\n~~~\n$&"));
    const { warned } = await serve();
    expect(warned).toEqual([
      expect.stringMatching(/^t\.ts: .* gone from hero to heavy/),
      expect.stringMatching(/^t\.lua was not written\. game\.md:5: .* gone from hero to heavy/),
    ]);
    expect(["t.ts", "t.lua"].map(gravityIn)).toEqual([90, 40]);
  });

  test("nor does an update whose tuning was the only one, nor go to a cell that merely has its file's name", async () => {
    const text = game(40, "path: t.lua, update: true");
    inFolderWith({ "game.md": `${text}~~~tuning t\ngravity: 70\n~~~\n`, "t.lua": "T = { gravity = 30 }" });
    for (const next of [text, text.replace("~~~tuning hero", "~~~tuning heavy\ngravity: 90\n~~~\n$&"), text]) {
      (await serve()).close();
      expect(gravityIn("t.lua")).toBe(40);
      writeFileSync("game.md", next);
    }
  });

  test("a tuning with a mistake leaves its last export in place", async () => {
    inFolderWith({ "game.md": game(40, "path: t.ts") });
    const { save, warned } = await serve();
    await save(game("heavy", "path: t.ts"));
    expect([read("game.md"), gravityIn("t.ts")]).toEqual([game("heavy", "path: t.ts"), 40]);
    expect(warned).toEqual([expect.stringContaining("game.md:7: gravity")]);
  });

  test.each([
    [["path: t.ts, tuning: hreo"], 'game.md:4: unknown tuning "hreo"; did you mean "hero"?'],
    [["path: t.ts, format: jsno"], 'game.md:4: unknown format "jsno"; did you mean "json"?'],
    [["path: t.gd, tick_rate: 6"], "game.md:4: tick_rate must be a whole number from 30 to 240 Hz"],
    [["path: t.json, mover: true"], "JSON holds no code"],
    [["path: game.md, format: ts"], "game.md:4: that path is already this notebook or another export"],
    [["path: t.ts", "path: ./t.ts"], "game.md:5: that path is already this notebook or another export"],
    [["path: gone.lua, update: true"], "gone.lua: no such file"],
  ])("%j is refused with its place", async (exports, message) => {
    inFolderWith({ "game.md": game(40, ...exports) });
    expect((await serve()).warned).toEqual([expect.stringContaining(message)]);
  });

  test.each(["../out/t.ts", "folder-link/t.ts", "folder-link/new/t.ts", "file-link.ts", "../notes-too/t.ts"])(
    "%s is outside the notebook's folder, and is written only under a wider --root",
    async (path) => {
      const own = "export const tuning = { gravity: 30 };\n";
      const entry = `path: ${path}, update: ${path === "file-link.ts"}`;
      inFolderWith({ "own.ts": own });
      for (const folder of ["notes", "out"]) mkdirSync(folder);
      symlinkSync("../out", "notes/folder-link");
      symlinkSync("../own.ts", "notes/file-link.ts");
      writeFileSync("notes/game.md", game(40, entry));

      const { warned, close } = await serve({ path: "notes/game.md" });
      expect(warned).toEqual([expect.stringMatching(/game\.md:4: that path leads outside .*--root/)]);
      expect([readdirSync("out"), existsSync("notes-too"), read("own.ts")]).toEqual([[], false, own]);
      close();
      await serve({ path: "notes/game.md", root: "." });
      expect(gravityIn(`notes/${path}`)).toBe(40);
    },
  );

  test("a link to nowhere is not written through", async () => {
    inFolderWith({});
    mkdirSync("notes");
    symlinkSync("../out.ts", "notes/t.ts");
    writeFileSync("notes/game.md", game(40, "path: t.ts"));
    expect((await serve({ path: "notes/game.md" })).warned).toHaveLength(1);
    expect([existsSync("out.ts"), lstatSync("notes/t.ts").isSymbolicLink()]).toEqual([false, true]);
  });
});

describe("who is answered", () => {
  test("the server listens on loopback, under either of its names, and cannot be framed", async () => {
    inFolderWith({});
    const { address, ask, port } = await serve();
    expect(address).toBe(`http://127.0.0.1:${port}/`);
    const headers = { Host: `localhost:${port}`, Origin: `http://localhost:${port}` };
    expect(await ask("/main.js", { headers })).toMatchObject({ status: 200, headers: { "x-frame-options": "DENY" } });
  });

  test.each([
    { Origin: "https://example.test" },
    { Origin: "null" },
    { Origin: "http://127.0.0.1:1" },
    { Host: "example.test" },
  ])("a request with %j can neither read nor save", async (headers) => {
    inFolderWith({ "game.md": game(40) });
    const { ask, held, put, served } = await serve();
    for (const path of ["/", served.route, `${served.route}/changes`]) {
      expect((await ask(path, { headers })).status).toBe(403);
    }
    expect((await put(game(50), (await held()).hash, headers)).status).toBe(403);
    expect(read("game.md")).toBe(game(40));
  });

  test.each(["/game.md", "/../game.md", "/%2e%2e/game.md", "/..%2fgame.md", "/%"])("%s is not served", async (path) => {
    inFolderWith({ "game.md": game(40) });
    expect((await (await serve()).ask(path)).status).toBe(404);
  });

  test("a tab left open cannot save into another notebook with the same text", async () => {
    inFolderWith({ "game.md": game(40), "other.md": game(40) });
    const [first, other] = [await serve(), await serve({ path: "other.md" })];
    const headers = { "If-Match": (await first.held()).hash };
    expect((await other.ask(first.served.route, { method: "PUT", body: game(50), headers })).status).toBe(404);
    expect(read("other.md")).toBe(game(40));
  });

  test("without a file, only the page is served", async () => {
    inFolderWith({});
    expect((await serve({ path: undefined })).served).toBeNull();
    expect(readdirSync(".")).toEqual(["page"]);
  });
});

describe("a start that cannot work", () => {
  test("a port in use is named, and no file is made", async () => {
    inFolderWith({});
    const { port } = await serve();
    await expect(serve({ path: "other.md", port: Number(port) })).rejects.toThrow(`port ${port} is in use`);
    expect(existsSync("other.md")).toBe(false);
  });

  test.each([
    ["---\napexbook: 2\n---\n", "game.md:2: this notebook is in format 2"],
    [game(40, "path: t.ts, tunning: hero"), 'game.md:4: unknown key "tunning"; did you mean "tuning"?'],
    [game(40, "format: ts"), 'game.md:4: "path" is missing'],
    [game(40, "path: t.ts, tile_px: 0"), "game.md:4: tile_px must be above 0"],
  ])("a broken notebook is refused and left as it is: %j", async (text, message) => {
    inFolderWith({ "game.md": text });
    await expect(serve()).rejects.toThrow(message);
    expect(read("game.md")).toBe(text);
  });

  test.each([
    ["game.md --port 70000", '--port must be a whole number from 0 to 65535, not "70000"'],
    ["game.md --port 80.5", '--port must be a whole number from 0 to 65535, not "80.5"'],
    ["game.md --root gone", "gone: no such file or directory"],
    ["game.md --root t.ts", "t.ts: --root must be a folder"],
    ["t.ts", "t.ts: only notebooks are served"],
  ])("apexbook %s exits with 2", async (line, message) => {
    inFolderWith({ "t.ts": "" });
    expect(await command(line, "--no-open")).toEqual({ code: 2, out: "", err: expect.stringContaining(message) });
    expect(readdirSync(".")).toEqual(["t.ts"]);
  });
});

describe("levels", () => {
  const levelCell = (file) => `~~~level cave\nfile: ${file}\n~~~\n`;
  const filesFrom = async ({ ask, served }) =>
    Object.fromEntries(JSON.parse((await ask(`${served.route}/levels`)).body));

  test("the files that a cell names are followed, with their tilesets and no others", async () => {
    inFolderWith({ "game.md": levelCell("cave.tmx"), "cave.tmx": caveMap(), "other.tmx": caveMap() });
    const server = await serve();
    expect(await filesFrom(server)).toEqual({ "cave.tmx": { text: caveMap() }, "sets/cave.tsx": {} });

    const { levels } = await server.held();
    mkdirSync("sets");
    writeFileSync("sets/cave.tsx", caveTileset);
    await eventually(async () => (await server.held()).levels).not.toBe(levels);
    expect((await filesFrom(server))["sets/cave.tsx"]).toEqual({ text: caveTileset });
    expect(read("game.md")).toBe(levelCell("cave.tmx"));

    await server.save(game(40));
    expect(await filesFrom(server)).toEqual({});
  });

  test("a Godot level is followed with its project, its player's scene and their scripts", async () => {
    const files = withLevel(scene(["Level", "Node2D"], ground()));
    const cell = levelCell("levels/a.tscn\nplayer: res://actors/player.tscn");
    inFolderWith({ "game.md": cell, "unused.gd": "" });
    for (const folder of ["levels", "actors"]) mkdirSync(folder);
    for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
    const server = await serve();
    const sent = Object.entries(await filesFrom(server)).flatMap(([path, { text }]) => (text ? [[path, text]] : []));
    expect(Object.fromEntries(sent)).toEqual(files);

    const { levels } = await server.held();
    writeFileSync("player.gd", "extends CharacterBody2D\n");
    await eventually(async () => (await server.held()).levels).not.toBe(levels);
  });

  test("a level or a tileset outside the root is not read, unless --root allows it", async () => {
    inFolderWith({ "cave.tmx": caveMap(), "cave.tsx": caveTileset });
    mkdirSync("notes");
    symlinkSync("../cave.tmx", "notes/link.tmx");
    writeFileSync("notes/near.tmx", caveMap().replace("sets/", "../"));
    writeFileSync("notes/game.md", ["../cave.tmx", "link.tmx", "near.tmx"].map(levelCell).join(""));
    const refused = { refusal: expect.stringContaining("--root") };
    expect(await filesFrom(await serve({ path: "notes/game.md" }))).toMatchObject({
      "../cave.tmx": refused,
      "link.tmx": refused,
      "../cave.tsx": refused,
    });
    expect((await filesFrom(await serve({ path: "notes/game.md", root: "." })))["../cave.tsx"]).toEqual({
      text: caveTileset,
    });
  });
});
