import type { Request } from "../request.ts";

/** Outside `node_modules`, which `npm install` would prune. */
export const ENGINE_FOLDER = ".superstep";
export const RUN_SCRIPT = `${ENGINE_FOLDER}/run.mjs`;
export const HOOKS_SCRIPT = `${ENGINE_FOLDER}/hooks.mjs`;

/** The page writes to a process through files, as its terminal would echo, merge and alter input. */
export const MAILBOX = `${ENGINE_FOLDER}/mailbox`;

export type Letter = { readonly entry: string } | { readonly request: Request };

export const letterFile = (process: string, number: number): string =>
  `${MAILBOX}/${process}.${number}.json`;

/** A process ends itself once this file is gone: one that is busy in a loop cannot be killed. */
export const leaseFile = (process: string): string => `${MAILBOX}/${process}.lease`;

/** A process's first frame. All its later ones are batches of events. */
export const READY = "ready";

/** Globals through which compiled files reach the engine. */
export const LOOP_GUARD = "$loopGuard";
export const SHARE_EXPORTS = "$shareExports";
export const PACKAGE_TABLE = "$packages";
