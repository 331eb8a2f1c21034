/** The limit on any file that the site takes in. */
export const LARGEST_FILE = 10_000_000;

export interface JsonFault {
  readonly cause: "empty" | "foreign" | "encoding" | "not-json";
}

/** A file that does not parse is told from a foreign one by whether it names `format` anywhere. */
export function readJson(bytes: Uint8Array, format: string): { json: unknown } | JsonFault {
  let text: string | undefined;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { json: JSON.parse(text) };
  } catch {
    // UTF-16 puts a zero byte beside each letter of the format's name.
    const legible = new TextDecoder().decode(bytes.filter((byte) => byte !== 0));
    if (!legible.includes(format)) return { cause: text?.trim() === "" ? "empty" : "foreign" };
    return { cause: text?.includes(format) ? "not-json" : "encoding" };
  }
}
