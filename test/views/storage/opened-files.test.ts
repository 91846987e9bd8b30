import { afterEach, expect, test, vi } from "vitest";
import { resolveTuning } from "../../../src/sim/index.ts";
import { copyOf } from "../../../src/views/storage/opened-files.ts";

afterEach(() => vi.unstubAllGlobals());

test("the copy of a file is found though it was kept with its constants in another order", () => {
  const id = JSON.stringify(["hero.lua", { loose_time: 1, hp: 2 }]);
  const record = JSON.stringify({ version: 1, files: [{ id, text: "-- mine", opened: "2026-12-01" }] });
  vi.stubGlobal("window", { localStorage: { getItem: () => record } });
  const opened = { file: "hero.lua", tuning: resolveTuning({ hp: 2, loose_time: 1 }) };
  expect(copyOf({ key: "a", unstoredCopies: new Map() }, opened)?.text).toBe("-- mine");
});
