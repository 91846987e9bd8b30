import { decodeText, refuseOversize } from "../../formats/text/file-text.ts";
import { InputError } from "../../sim/common/input-error.ts";

// A link holds its notebook after the "#", which a browser never sends to a server.

const LINK_VERSION = 1;
/** Browsers drop addresses that are much longer. */
const MAX_LINK_LENGTH = 1_000_000;
/** Gzip unpacks to about a thousand times its size at most, so a slice this small cannot overshoot the limit by much. */
const SLICE_BYTES = 1024;

export type NamedText = Readonly<{ name: string; text: string }>;

/** The part of a link from "#" on. */
export async function packLink({ name, text }: NamedText): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const gzip = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const hash = `#${new URLSearchParams({ notebook: String(LINK_VERSION), name, gzip })}`;
  if (hash.length > MAX_LINK_LENGTH) throw new InputError("this notebook is too large for a link: send it as a file");
  return hash;
}

export async function unpackLink(hash: string): Promise<NamedText> {
  const { notebook, name, gzip } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (Number(notebook) > LINK_VERSION) {
    throw new InputError(
      `it is in format ${notebook}, and this Apexbook reads up to format ${LINK_VERSION}: update Apexbook`,
    );
  }
  const damaged = new InputError("it is cut short or damaged: ask for it again, or for the file");
  if (Number(notebook) !== LINK_VERSION || !name || !gzip) throw damaged;
  try {
    const binary = atob(gzip.replaceAll("-", "+").replaceAll("_", "/"));
    return { name, text: decodeText(await gunzip(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)))) };
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
}

function gunzip(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed >= packed.length) return stream.close();
      stream.enqueue(packed.subarray(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      refuseOversize(size);
      stream.enqueue(chunk);
    },
  });
  return collect(slices.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
}

// A Response would do this, but in a browser it hides the stream's own error behind "Failed to fetch".
async function collect(stream: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  const chunks: BlobPart[] = [];
  await stream.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as BlobPart) }));
  return new Blob(chunks).arrayBuffer();
}
