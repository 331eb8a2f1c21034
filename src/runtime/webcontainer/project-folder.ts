import type { FileSystemAPI } from "@webcontainer/api";
import { RUN_SCRIPT } from "../../engine/container/layout.ts";
import { ENTRY_FILE, type Program } from "../../engine/program.ts";
import { LIMITS } from "../../trace/limits.ts";
import { refusalOf } from "../program-limits.ts";
import type { FolderChange } from "./container-runtime.ts";

const MANIFEST = "package.json";
/** It lists no dependencies: the engine is prebuilt, so `npm install` fetches only what is asked. */
const NEW_MANIFEST = `${JSON.stringify(
  {
    name: "project",
    private: true,
    type: "module",
    main: ENTRY_FILE,
    scripts: { start: `node ${RUN_SCRIPT}` },
  },
  null,
  2,
)}\n`;

const SOURCE_FILE = /\.([cm]?[jt]s|json|md|txt|csv|ya?ml)$/;
const NOT_SOURCE = /(^|\/)(\.[^/]+|node_modules|package-lock\.json)(\/|$)/;
const SETTLE_MS = 150;

/** Keeps the container's project folder and the page's program alike, in both directions. */
export class ProjectFolder {
  readonly #fs: FileSystemAPI;
  readonly #report: (change: FolderChange) => void;
  /** The files as the page knows them. */
  #known = new Map<string, string>();
  /** Whether the folder may hold edits that were too large to report. */
  #diverged = false;
  #queue: Promise<unknown> = Promise.resolve();
  #settling?: ReturnType<typeof setTimeout>;

  constructor(fs: FileSystemAPI, report: (change: FolderChange) => void) {
    this.#fs = fs;
    this.#report = report;
    fs.watch(".", { recursive: true }, (_, name) => {
      const path = typeof name === "string" ? name : new TextDecoder().decode(name);
      if (NOT_SOURCE.test(path)) return;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => void this.settle(), SETTLE_MS);
    });
  }

  settle(): Promise<void> {
    // A file may go while it is being read, and then another change is on its way.
    return this.#inTurn(() => this.#scan()).catch(() => undefined);
  }

  /** A program with no manifest keeps the folder's, and so the packages that it lists. */
  write(program: Program): Promise<void> {
    return this.#inTurn(async () => {
      const manifest = this.#known.get(MANIFEST) ?? NEW_MANIFEST;
      const wanted = new Map([[MANIFEST, manifest], ...Object.entries(program)]);
      for (const path of this.#known.keys()) {
        if (!wanted.has(path)) await this.#fs.rm(path, { force: true });
      }
      for (const [path, text] of wanted) {
        const mayDiffer = this.#diverged && Object.hasOwn(program, path) && path !== MANIFEST;
        if (this.#known.get(path) === text && !mayDiffer) continue;
        if (path.includes("/"))
          await this.#fs.mkdir(path.replace(/\/[^/]*$/, ""), { recursive: true });
        await this.#fs.writeFile(path, text);
      }
      this.#known = wanted;
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #scan(): Promise<void> {
    const found = new Map<string, string>();
    await this.#read("", found);
    this.#diverged = Boolean(refusalOf(Object.fromEntries(found)));
    if (this.#diverged) return this.#report({ kind: "too-large" });
    const changed = [...new Set([...this.#known.keys(), ...found.keys()])]
      .filter((path) => found.get(path) !== this.#known.get(path))
      .map((path) => [path, found.get(path) ?? null] as const);
    this.#known = found;
    if (changed.length > 0) this.#report({ kind: "files", files: Object.fromEntries(changed) });
  }

  async #read(folder: string, found: Map<string, string>): Promise<void> {
    for (const entry of await this.#fs.readdir(folder || ".", { withFileTypes: true })) {
      const path = folder + entry.name;
      if (found.size > LIMITS.programFiles) return;
      const isKnown = this.#known.has(path);
      if (NOT_SOURCE.test(path) && !isKnown) continue;
      if (entry.isDirectory()) await this.#read(`${path}/`, found);
      else if (isKnown || SOURCE_FILE.test(path))
        found.set(path, await this.#fs.readFile(path, "utf8"));
    }
  }
}
