import type { Program } from "../../engine/program.ts";
import type { Runtime } from "../runtime.ts";

/** Why WebContainer cannot be used. It boots once a page, so each lasts until a reload. */
export type Unavailability =
  "not-isolated" | "boot-timeout" | "boot-failed" | "self-check" | "died";

export type ContainerStatus =
  | { readonly kind: "idle" }
  | { readonly kind: "starting"; readonly stage: "booting" | "mounting" | "checking" }
  | { readonly kind: "ready" }
  | { readonly kind: "unavailable"; readonly cause: Unavailability; readonly detail?: string };

export interface TerminalSize {
  readonly cols: number;
  readonly rows: number;
}

/** The container's shell, in the project folder. */
export interface Shell {
  write(input: string): void;
  resize(size: TerminalSize): void;
  /** Resolves when the shell has ended, or the container has died. */
  readonly ended: Promise<void>;
  kill(): void;
}

/** A change made to the project folder from inside the container. */
export type FolderChange =
  /** Text by path; null for a file that was removed. */
  | { readonly kind: "files"; readonly files: Readonly<Record<string, string | null>> }
  /** The folder's source files no longer fit in a program, so they stay in the container. */
  | { readonly kind: "too-large" };

/**
 * Nothing is requested until `warmUp`, `start` or `openShell`. If the container is or becomes
 * unavailable, `status` says why before a started program ends as `broken`.
 */
export interface ContainerRuntime extends Runtime {
  readonly status: ContainerStatus;
  /** Returns a function that stops listening. */
  onStatus(listener: (status: ContainerStatus) => void): () => void;
  /** Makes the project folder's source files those of `program`, as `start` does. Never rejects. */
  write(program: Program): Promise<void>;
  /** Reports the source files that differ from the last `write`. `package.json` counts as one. */
  onFolderChange(listener: (change: FolderChange) => void): () => void;
  /** Reports at once the changes that are still waiting to be. Never rejects. */
  settle(): Promise<void>;
  /** Resolves to undefined if the container is unavailable. */
  openShell(size: TerminalSize, onOutput: (text: string) => void): Promise<Shell | undefined>;
}
