import type { FileChange } from "../../formats/own-game/reading/read-game.ts";
import { decodeText } from "../../formats/text/file-text.ts";

type Target = FileChange & Readonly<{ handle: FileSystemFileHandle }>;

/** Writes every change or none, and none to a file that is no longer as it was `before`. Paths count from `top`. */
export async function writeFiles(top: FileSystemDirectoryHandle, changes: readonly FileChange[]): Promise<void> {
  const targets: Target[] = [];
  for (const change of changes) {
    const handle = await handleAt(top, change.file).catch(failing(change));
    if (decodeText(await (await handle.getFile()).arrayBuffer()) !== change.before)
      throw new Error(`${change.file} has changed since this was planned, so nothing was written`);
    targets.push({ ...change, handle });
  }
  const written: Target[] = [];
  for (const target of targets) {
    try {
      await put(target.handle, target.after);
      written.push(target);
    } catch (error) {
      const undone = await Promise.allSettled(written.map(({ handle, before }) => put(handle, before)));
      const left = written.filter((_, index) => undone[index]!.status === "rejected").map(({ file }) => file);
      failing(target, left)(error as Error);
    }
  }
}

const failing =
  ({ file }: FileChange, left: readonly string[] = []) =>
  ({ message }: Error): never => {
    const outcome = left.length > 0 ? `${left.join(", ")} had been, and could not be put back` : "no file was changed";
    throw new Error(`${file} could not be written (${message.replace(/\.$/, "")}); ${outcome}`);
  };

/** The browser writes a copy, which takes the file's place only when it is closed. */
async function put(handle: FileSystemFileHandle, text: string): Promise<void> {
  await new Blob([text]).stream().pipeTo(await handle.createWritable());
}

async function handleAt(top: FileSystemDirectoryHandle, path: string): Promise<FileSystemFileHandle> {
  const names = path.split("/");
  let folder = top;
  for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
  return folder.getFileHandle(names.at(-1)!);
}
