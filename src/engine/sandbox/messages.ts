import type { CompiledProgram } from "../compile/compiled.ts";
import type { Request } from "../request.ts";

/** A worker's first message. All its later ones are batches of events. */
export const READY = "ready";

export type ToWorker = { readonly program: CompiledProgram } | { readonly request: Request };
