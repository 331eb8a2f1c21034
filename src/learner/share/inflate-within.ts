import { Inflate } from "fflate";

/** Deflate expands a byte to 1,032 at most, so one slice overshoots a limit by 66 kB at most. */
const SLICE = 64;

/** Inflates UTF-8 text, giving up as soon as it passes `limit` bytes. Throws on other data. */
export function inflateWithin(bytes: Uint8Array, limit: number): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const inflate = new Inflate((part, last) => {
    size += part.length;
    text += decoder.decode(part, { stream: !last });
  });
  for (let start = 0; start < bytes.length; start += SLICE) {
    inflate.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
    if (size > limit) return undefined;
  }
  return text;
}
