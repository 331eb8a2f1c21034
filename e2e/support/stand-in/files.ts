import fs from "node:fs";
import path from "node:path";

/** A mounted tree as the client encodes it: a directory, or a file's content or link. */
interface Tree {
  d?: Record<string, Tree>;
  f?: { c?: string; b?: boolean; l?: string };
}

function followLinks(target: string): string {
  if (fs.lstatSync(target, { throwIfNoEntry: false })) return fs.realpathSync(target);
  return path.join(followLinks(path.dirname(target)), path.basename(target));
}

/** Resolves a path against the folder, and refuses one that leads out of it. */
export function inside(folder: string, target: string): string {
  const resolved = path.resolve(folder, target);
  if ((followLinks(resolved) + path.sep).startsWith(folder + path.sep)) return resolved;
  throw new Error(`EACCES: outside the stand-in's folder, '${target}'`);
}

export function fileCalls(folder: string) {
  const at = (target: string) => inside(folder, target);

  function mount({ d, f }: Tree, target: string): void {
    if (f?.l !== undefined) return fs.symlinkSync(f.l, at(target));
    if (f) return fs.writeFileSync(at(target), f.c ?? "", f.b ? "latin1" : "utf8");
    fs.mkdirSync(at(target), { recursive: true });
    for (const [name, child] of Object.entries(d ?? {})) mount(child, path.join(target, name));
  }

  return {
    mount(tree: Tree, mountPoint: string) {
      // The hosted runtime does not create a mount point either.
      fs.accessSync(at(mountPoint));
      mount(tree, mountPoint);
    },
    readFile: (file, encoding) => fs.readFileSync(at(file), encoding),
    writeFile: (file, data) => fs.writeFileSync(at(file), Buffer.from(data)),
    readdir: (directory, options) =>
      fs
        .readdirSync(at(directory), { withFileTypes: true })
        .map((entry) =>
          options?.withFileTypes
            ? { name: entry.name, "Symbol(type)": entry.isFile() ? 1 : entry.isDirectory() ? 2 : 3 }
            : entry.name,
        ),
    mkdir: (directory, options) => fs.mkdirSync(at(directory), options ?? {}),
    rm: (target, options) => fs.rmSync(at(target), options ?? {}),
    rename: (from, to) => fs.renameSync(at(from), at(to)),
  };
}
