import type { RuntimeId } from "./runtime.ts";

/** What whoever builds the site chose. See `docs/deploying.md`. */
export interface RuntimeSettings {
  readonly webcontainer: boolean;
  readonly defaultRuntime: RuntimeId;
  readonly apiKey?: string;
}

export const SETTINGS: RuntimeSettings = { webcontainer: true, defaultRuntime: "builtin" };
