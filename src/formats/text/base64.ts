import { InputError } from "../../sim/common/input-error.ts";

export function decodeBase64(what: string, text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new InputError(`${what} is cut short or damaged: its base64 cannot be decoded`);
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
