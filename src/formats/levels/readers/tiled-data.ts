import { Decompress } from "fflate";
import { Decompress as Unzstd } from "fzstd";
import { InputError } from "../../../sim/common/input-error.ts";
import { decodeBase64 } from "../../text/base64.ts";
import type { TiledLayer } from "./tiled-schema.ts";

/** Fed in slices this small, a stream that unpacks to more than its layer holds is stopped early. */
const SLICE_BYTES = 4096;

/** The top four bits of a global id say how the tile is flipped. */
export const unflipped = (gid: number): number => gid & 0x0fffffff;

/** The `count` tile ids, flips and all, of a layer or of one of its chunks. */
export function decodeTiles(data: string | number[], count: number, layer: TiledLayer): Uint32Array {
  const what = `layer "${layer.name}"`;
  const refuseCount = (found: number): void => {
    if (found !== count) throw new InputError(`${what} is cut short or damaged: it has ${found} of its ${count} tiles`);
  };
  if (typeof data !== "string") {
    refuseCount(data.length);
    return new Uint32Array(data);
  }
  const gids = new Uint32Array(count);
  if (layer.encoding === "base64") {
    const packed = decodeBase64(what, data);
    const bytes = layer.compression ? unpack(what, packed, layer.compression, count * 4) : packed;
    refuseCount(bytes.length / 4);
    const view = new DataView(bytes.buffer);
    return gids.map((_, index) => view.getUint32(index * 4, true));
  }
  if (layer.encoding && layer.encoding !== "csv") {
    throw new InputError(`${what} has the unknown encoding "${layer.encoding}"`);
  }
  const [stray] = /[^\d,\s][^,\s]{0,20}/.exec(data) ?? [];
  if (stray) throw new InputError(`${what} is damaged: "${stray}" is not a tile id`);
  let found = 0;
  for (const [gid] of data.matchAll(/\d+/g)) gids[found++] = Number(gid);
  refuseCount(found);
  return gids;
}

function unpack(what: string, packed: Uint8Array, compression: string, most: number): Uint8Array {
  if (!["zlib", "gzip", "zstd"].includes(compression)) {
    throw new InputError(`${what} has the unknown compression "${compression}"`);
  }
  const bytes = new Uint8Array(most);
  let size = 0;
  const stream = new (compression === "zstd" ? Unzstd : Decompress)((part: Uint8Array) => {
    if (size + part.length > most) throw new InputError(`${what} unpacks to more than its ${most / 4} tiles`);
    bytes.set(part, size);
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${what} is cut short or damaged: its ${compression} data cannot be unpacked`);
  }
  return bytes.subarray(0, size);
}
