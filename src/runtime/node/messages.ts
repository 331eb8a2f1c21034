import type { Request } from "../../engine/request.ts";

export interface ProgramOnDisk {
  /** Its folder's URL, with the final slash. */
  readonly root: string;
  /** Its TypeScript files as JavaScript, by URL. */
  readonly stripped: Readonly<Record<string, string | undefined>>;
}

export type ToChild = { readonly program: ProgramOnDisk } | { readonly request: Request };

/** The child's line as a program starts. All its others are batches of events. */
export const STARTED = "started";
