import { cpSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { inFolderWith, read } from "./command.ts";

const EXAMPLE = fileURLToPath(new URL("../../examples/godot", import.meta.url));

export function inExample(folder = ".") {
  inFolderWith({});
  cpSync(EXAMPLE, folder, { recursive: true });
}

export function change(path, old, text) {
  expect(read(path)).toContain(old);
  writeFileSync(path, read(path).replace(old, text));
}
