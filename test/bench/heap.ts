import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

/** Not counting garbage. */
export function bytesInUse() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The bytes that are held by what `make` gives. */
export function heapAfter(make) {
  const before = bytesInUse();
  const held = [make()];
  const bytes = bytesInUse() - before;
  held.pop();
  return bytes;
}
