import fs from "node:fs";
import path from "node:path";

/**
 * Reports changes by their path from `root`, and returns a function that stops. Node's own recursive
 * watcher opens one handle for each file on Linux, which an `npm install` makes too slow.
 */
export function watchFolder(
  root: string,
  recursive: boolean,
  report: (event: string, file: string) => void,
): () => void {
  const watchers = new Map<string, fs.FSWatcher>();

  function watch(directory: string, isNew: boolean): void {
    const absolute = path.join(root, directory);
    watchers.get(directory)?.close();
    const watcher = fs.watch(absolute, (event, name) => {
      const file = path.join(directory, name ?? "");
      report(event, file);
      if (event === "rename") descend(file, true);
    });
    watchers.set(
      directory,
      watcher.on("error", () => watcher.close()),
    );
    if (!recursive) return;
    for (const name of fs.readdirSync(absolute)) {
      if (isNew) report("rename", path.join(directory, name));
      descend(path.join(directory, name), isNew);
    }
  }

  function descend(file: string, isNew: boolean): void {
    try {
      if (recursive && fs.lstatSync(path.join(root, file)).isDirectory()) watch(file, isNew);
    } catch {
      // It was removed before it could be watched.
    }
  }

  watch("", false);
  return () => watchers.forEach((watcher) => watcher.close());
}
