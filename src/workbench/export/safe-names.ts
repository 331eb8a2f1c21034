import { pathProblem } from "../editor/file-names.ts";

/** Windows keeps these names for devices, whatever follows a dot, and drops a name's last dot. */
const NOT_ON_WINDOWS = /(^|\/)(con|prn|aux|nul|(com|lpt)[\d¹²³])($|[./])|\.(\/|$)/i;
const LONGEST_FOLDER = 40;

/** A path as a disk may see it. */
const onDisk = (path: string): string => path.normalize("NFC").toLowerCase();

/** A path that would leave the folder, overwrite another or fail to unzip on some system. */
export function unsafePath(paths: readonly string[]): string | undefined {
  const seen = ["package.json", ...paths.map(onDisk)];
  return paths.find(
    (path, i) => NOT_ON_WINDOWS.test(path) || pathProblem(onDisk(path), seen.slice(0, i + 1)),
  );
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
