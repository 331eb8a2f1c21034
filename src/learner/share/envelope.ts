/**
 * Bytes as a fragment: `#share-<version>-<length>-<checksum><data>`. The data is letters and digits
 * alone, which no chat app reads as formatting, so any other character in it can be dropped.
 */
import { strFromU8, strToU8 } from "fflate";
import { LINK_PREFIX } from "./prefix.ts";

export const LINK_VERSION = 1;

/** Enough for 200 kB that does not compress at all. */
const LONGEST_DATA = 300_000;
const CHECKSUM_LENGTH = 8;
const ESCAPES: Readonly<Record<string, string>> = { Z: "Z0", "+": "Z1", "/": "Z2" };

export type EnvelopeProblem = "cut-off" | "damaged" | "too-large" | "newer";

/** 32-bit FNV-1a. It catches accidents, and unlike `crypto.subtle` it exists on plain HTTP. */
function checksum(data: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, "0");
}

export function seal(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true)).replace(/=+$/, "");
  const data = base64.replace(/[Z+/]/g, (character) => ESCAPES[character] ?? "");
  return `${LINK_PREFIX}${LINK_VERSION}-${data.length}-${checksum(data)}${data}`;
}

/** Undoes percent-encoding, even twice over, and drops line breaks, quote marks and the like. */
function tidy(fragment: string): string {
  return fragment
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[^\dA-Za-z-]/g, "");
}

/** The bytes, and the fragment as it was first written. Undefined if the fragment is no link. */
export function unseal(
  received: string,
): { bytes: Uint8Array; fragment: string } | EnvelopeProblem | undefined {
  const text = `#${tidy(received)}`;
  if (!text.startsWith(LINK_PREFIX)) return text === "#share" ? "cut-off" : undefined;
  const rest = text.slice(LINK_PREFIX.length);
  if (Number(/^\d+(?=-)/.exec(rest)?.[0]) > LINK_VERSION) return "newer";
  const [header, digits = ""] = /^1-(\d+)-/.exec(rest) ?? [];
  if (!header) return /^(1(-\d*)?)?$/.test(rest) ? "cut-off" : "damaged";
  const length = Number(digits);
  if (length > LONGEST_DATA) return "too-large";

  // Some mail programs hyphenate a long word. Whatever follows the data is the sender's own text.
  const body = rest.slice(header.length).replaceAll("-", "");
  if (body.length < CHECKSUM_LENGTH + length) return "cut-off";
  const sum = body.slice(0, CHECKSUM_LENGTH);
  const data = body.slice(CHECKSUM_LENGTH, CHECKSUM_LENGTH + length);
  if (checksum(data) !== sum) return "damaged";
  try {
    const base64 = data.replace(/Z([012])/g, (_, code: string) => "Z+/".charAt(Number(code)));
    return { bytes: strToU8(atob(base64), true), fragment: LINK_PREFIX + header + sum + data };
  } catch {
    return "damaged";
  }
}
