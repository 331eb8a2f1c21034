/** The limit on any file that the site takes in. */
export const LARGEST_FILE = 10_000_000;
const LONGEST_PLACE = 80;

export interface JsonFault {
  readonly cause: "empty" | "foreign" | "encoding" | "not-json";
}

/**
 * The JSON of a file that states `format`. One that does not parse is told from a foreign one by
 * whether it names `format` anywhere.
 */
export function readJson(bytes: Uint8Array, format: string): { json: unknown } | JsonFault {
  let text: string | undefined;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const json = JSON.parse(text) as { format?: unknown } | null;
    return json?.format === format ? { json } : { cause: "foreign" };
  } catch {
    // UTF-16 puts a zero byte beside each letter of the format's name.
    const legible = new TextDecoder().decode(bytes.filter((byte) => byte !== 0));
    if (!legible.includes(format)) return { cause: text?.trim() === "" ? "empty" : "foreign" };
    return { cause: text?.includes(format) ? "not-json" : "encoding" };
  }
}

/** A path into a file's JSON, as a refusal shows it. */
export function placeText(path: readonly PropertyKey[]): string {
  return path.map(String).join(".").slice(0, LONGEST_PLACE);
}
