import type { CodeLanguage } from "../../learner/code-language.ts";

/** For TypeScript, the kinds of file that the container's folder reports back. */
const KNOWN_KINDS = {
  typescript: /[^/]\.(m?[jt]s|json|md|txt|csv|ya?ml)$/,
  python: /[^/]\.(py|json|md|txt|csv|ya?ml)$/,
};
const ODD_CHARACTER = /[^\p{L}\p{M}\p{N}_./-]/u;
const RESERVED = /(^|\/)(\.|node_modules(\/|$)|package(-lock)?\.json(\/|$))/;
/** Windows keeps these names for devices, whatever follows a dot, and drops a name's last dot. */
export const NOT_ON_WINDOWS = /(^|\/)(con|prn|aux|nul|(com|lpt)[\d¹²³])($|[./])|\.(\/|$)/i;
export const LONGEST_PATH = 80;

export type PathProblem =
  | { readonly kind: "empty" | "long" | "outside" | "gap" | "reserved" | "windows" | "extension" }
  | { readonly kind: "character" | "taken" | "clash"; readonly culprit: string };

/** What was typed, as a path: full-width forms made plain, and `.ts` or `.py` added to a bare name. */
export function pathFrom(typed: string, language: CodeLanguage = "typescript"): string {
  const path = typed.normalize("NFKC").replaceAll("。", ".").trim().replace(/^\.\//, "");
  return /(^|\/)[^./]+$/.test(path) ? `${path}.${language === "python" ? "py" : "ts"}` : path;
}

/** A path as a disk may see it. */
export const onDisk = (path: string): string => path.normalize("NFC").toLowerCase();

/** The rule of the editor and of the zipped project: a path is safe in a URL, and on any disk. */
export function pathProblem(
  path: string,
  others: readonly string[],
  language: CodeLanguage = "typescript",
): PathProblem | undefined {
  const parts = path.split("/");
  const [odd] = ODD_CHARACTER.exec(path) ?? [];
  if (path === "") return { kind: "empty" };
  if (path.length > LONGEST_PATH) return { kind: "long" };
  if (parts.includes("..") || path.startsWith("/")) return { kind: "outside" };
  if (odd) return { kind: "character", culprit: odd };
  if (parts.includes("")) return { kind: "gap" };
  if (RESERVED.test(onDisk(path))) return { kind: "reserved" };
  if (!KNOWN_KINDS[language].test(path)) return { kind: "extension" };
  if (NOT_ON_WINDOWS.test(path)) return { kind: "windows" };

  const holds = (outer: string, inner: string): boolean =>
    onDisk(inner).startsWith(`${onDisk(outer)}/`);
  const same = others.find((other) => onDisk(other) === onDisk(path));
  if (same) return { kind: "taken", culprit: same };
  const clash = others.find((other) => holds(other, path) || holds(path, other));
  return clash ? { kind: "clash", culprit: clash } : undefined;
}
