import type { Location } from "../../trace/events.ts";
import type { CompiledModule, CompiledProgram } from "../compile/compiled.ts";
import { ProgramError } from "../errors.ts";
import { ENTRY_FILE } from "../program.ts";
import { candidatePaths, isRelative, missingImport } from "../resolution.ts";

/** The URL that the program's files have in stack traces. */
export const PROGRAM_ROOT = "file:///program/";

type Namespace = Record<string, unknown>;

type ModuleFunction = (
  require: (specifier: string) => Namespace,
  exports: Namespace,
  dynamicImport: (specifier: string) => Promise<Namespace>,
  meta: object,
) => Promise<void>;

/** Links and evaluates a program's modules in the order that Node would. */
export class ModuleLoader {
  readonly #program: CompiledProgram;
  readonly #packages: ReadonlyMap<string, object>;
  readonly #namespaces = new Map<string, Namespace>();
  readonly #linked = new Map<string, CompiledModule>();
  readonly #evaluations = new Map<string, Promise<void>>();

  constructor(program: CompiledProgram, packages: ReadonlyMap<string, object>) {
    this.#program = program;
    this.#packages = packages;
  }

  /** The exports of a file or package. A file's fill in as it runs. */
  namespace(id: string): Namespace {
    // The mark tells the compiled code that `default` is an export like any other.
    const namespace =
      this.#namespaces.get(id) ??
      Object.defineProperty({ ...this.#packages.get(id) }, "__esModule", { value: true });
    this.#namespaces.set(id, namespace);
    return namespace;
  }

  async import(specifier: string, from = ENTRY_FILE): Promise<Namespace> {
    const id = this.#resolve(specifier, from);
    this.#link(id);
    await this.#evaluate(id, []);
    return this.namespace(id);
  }

  #resolve(specifier: string, from: string, location?: Location): string {
    if (this.#packages.has(specifier)) return specifier;
    const { href } = new URL(isRelative(specifier) ? specifier : "/", PROGRAM_ROOT + from);
    const path = href.startsWith(PROGRAM_ROOT) ? decodeURI(href.slice(PROGRAM_ROOT.length)) : "";
    const found = path && candidatePaths(path).find((candidate) => this.#program.has(candidate));
    if (found) return found;
    const error = missingImport(specifier, location);
    throw new ProgramError(error.message, error);
  }

  /** Finds every syntax error and missing import before any code runs. */
  #link(file: string): void {
    const module = this.#program.get(file);
    if (!module || this.#linked.has(file)) return;
    if ("error" in module) throw new ProgramError(module.error.message, module.error);
    this.#linked.set(file, module);
    for (const { specifier, line, names } of module.imports) {
      const id = this.#resolve(specifier, file, { file, line });
      this.#link(id);
      const given = this.#packages.has(id)
        ? Object.keys(this.namespace(id))
        : this.#linked.get(id)?.exports;
      const missing = given && names.find((name) => !given.includes(name));
      if (!missing) continue;
      const message = `The requested module '${specifier}' does not provide an export named '${missing}'`;
      throw new ProgramError(message, { name: "SyntaxError", location: { file, line } });
    }
  }

  /** A module that is one of its own importers is not waited for. */
  #evaluate(file: string, importers: readonly string[]): Promise<void> | undefined {
    const module = this.#linked.get(file);
    if (!module || importers.includes(file)) return undefined;
    const evaluation = this.#evaluations.get(file) ?? this.#run(file, module, [...importers, file]);
    this.#evaluations.set(file, evaluation);
    return evaluation;
  }

  async #run(file: string, module: CompiledModule, importers: readonly string[]): Promise<void> {
    for (const { specifier } of module.imports) {
      await this.#evaluate(this.#resolve(specifier, file), importers);
    }
    const url = PROGRAM_ROOT + encodeURI(file);
    const evaluate = globalThis.eval(`${module.code}\n//# sourceURL=${url}`) as ModuleFunction;
    await evaluate(
      (specifier) => this.namespace(this.#resolve(specifier, file)),
      this.namespace(file),
      (specifier) => this.import(specifier, file),
      { url, main: file === ENTRY_FILE },
    );
  }
}
