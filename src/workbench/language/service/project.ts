import ts from "typescript";
import type { Program } from "../../../engine/program.ts";
import type { Typings } from "../protocol.ts";
import { COMPILER_OPTIONS, LIB_FOLDER } from "./compiler-options.ts";

/** The packages whose names are offered before they are imported, the preferred one first. */
const AUTO_IMPORTED = [
  "@langchain/langgraph",
  "@langchain/langgraph/prebuilt",
  "@langchain/core/messages",
  "@langchain/core/tools",
];
export const AUTO_IMPORTS_FILE = "/auto-imports.ts";

export const pathOf = (file: string): string => `/program/${file}`;

/** The compiler over files held in memory: the typings, and one program at a time. */
export class Project {
  readonly service: ts.LanguageService;
  #own = new Map<string, string>();
  #version = 0;

  constructor(typings: Typings) {
    const fixed = new Map(Object.entries(typings.files));
    fixed.set(AUTO_IMPORTS_FILE, AUTO_IMPORTED.map((name) => `import "${name}";`).join(""));
    const read = (path: string): string | undefined => this.#own.get(path) ?? fixed.get(path);
    this.service = ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => `${LIB_FOLDER}/lib.esnext.d.ts`,
      getProjectVersion: () => String(this.#version),
      getScriptFileNames: () => [AUTO_IMPORTS_FILE, ...this.#own.keys()],
      getScriptVersion: (path) => this.#own.get(path) ?? "",
      getScriptSnapshot: (path) => {
        const text = read(path);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      useCaseSensitiveFileNames: () => true,
      fileExists: (path) => read(path) !== undefined,
      readFile: read,
    });
  }

  /** Makes this the current program, and returns it as the compiler sees it. */
  open(program: Program): ts.Program {
    const files = Object.entries(program).filter(([file]) => /\.([cm]?[jt]s|json)$/.test(file));
    const same = files.every(([file, text]) => this.#own.get(pathOf(file)) === text);
    if (!same || files.length !== this.#own.size) {
      this.#own = new Map(files.map(([file, text]) => [pathOf(file), text]));
      this.#version += 1;
    }
    return this.service.getProgram() as ts.Program;
  }
}
