import type { RecordedError } from "../../trace/events.ts";

export interface Import {
  readonly specifier: string;
  readonly line: number;
  /** The exports that it takes by name. */
  readonly names: readonly string[];
}

export interface CompiledModule {
  /** An async function expression taking `require`, `exports`, `$import` and `$meta`. */
  readonly code: string;
  readonly imports: readonly Import[];
  /** Absent when `export *` hides some of them. */
  readonly exports?: readonly string[];
}

/** A file that does not compile fails the program only if something imports it. */
export type CompiledProgram = ReadonlyMap<
  string,
  CompiledModule | { readonly error: RecordedError }
>;
