import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

// An export carries a checksum of itself, which tells it from a file that someone has written or edited.

/** What an exporter writes after "checksum: ", for `withChecksum` to fill in. */
export const BLANK_CHECKSUM = "0".repeat(16);

const FIELD = /(?<=checksum"?: "?)[0-9a-f]{16}/;

export function withChecksum(text: string): string {
  return text.replace(FIELD, checksumOf(text));
}

export function hasValidChecksum(text: string): boolean {
  return FIELD.exec(text)?.[0] === checksumOf(text);
}

/** Git and editors change line endings, a byte-order mark and the final newline unasked, so those do not count. */
function checksumOf(text: string): string {
  const canonical = text.replace(FIELD, BLANK_CHECKSUM).replace(/\r\n?/g, "\n").trim();
  return bytesToHex(sha256(utf8ToBytes(canonical))).slice(0, BLANK_CHECKSUM.length);
}
