import { expect, test, vi } from "vitest";
import { marginOf } from "../../src/cells/reach/what-if.ts";
import { command, inFolderWith } from "./command.ts";

vi.mock("../../src/cells/reach/what-if.ts", { spy: true });

test.each([
  ["--room flat --why", "The search could use"],
  ["--why", "1 of 1"],
])("reach %s prints the verdicts before it seeks a margin, and each margin before the next", async (flags, verdict) => {
  inFolderWith({ "game.md": "~~~tuning hero\n~~~\n~~~room flat\nP*G\n###\n~~~\n" });
  const printed = [];
  vi.mocked(marginOf).mockImplementation(() => {
    printed.push(vi.mocked(console.log).mock.calls.join("\n"));
    return { next: () => ({ done: true, value: { lowest: 0 } }) };
  });
  await command(`reach game.md ${flags}`);
  expect(printed).toEqual([expect.stringContaining(verdict), expect.stringContaining("It needs no jump")]);
});
