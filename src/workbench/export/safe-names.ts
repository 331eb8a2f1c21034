import type { CodeLanguage } from "../../learner/code-language.ts";
import { NOT_ON_WINDOWS, onDisk, pathProblem } from "../editor/file-names.ts";

const LONGEST_FOLDER = 40;

/** The first path that the editor would refuse. The terminal, or a link, can still bring one. */
export function unsafePath(paths: readonly string[], language: CodeLanguage): string | undefined {
  return paths.find((path, i) => pathProblem(path, paths.slice(0, i), language));
}

/** The name, or else a numbered one such as README-2.md that none of the paths takes. */
export function freeName(name: string, paths: readonly string[]): string {
  const taken = new Set(paths.map((path) => onDisk(path).split("/")[0]));
  let free = name;
  for (let n = 2; taken.has(onDisk(free)); n++) free = name.replace(".", `-${n}.`);
  return free;
}

/** A folder's name from any title, in the title's own script. */
export function folderName(title: string): string {
  const plain = title.normalize("NFKC").toLowerCase();
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = [...words.join("-")].slice(0, LONGEST_FOLDER).join("").replace(/-$/, "");
  return name && !NOT_ON_WINDOWS.test(name) ? name : "langgraph-project";
}
