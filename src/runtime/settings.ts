import type { RuntimeId } from "./runtime.ts";

/** What whoever builds the site chose. See `docs/deploying.md`. */
export interface RuntimeSettings {
  readonly webcontainer: boolean;
  readonly defaultRuntime: RuntimeId;
  readonly apiKey?: string;
}

/**
 * The defaults, as tests see them. In the site, `src/cli/apply-settings.ts` replaces this whole
 * module with the builder's choices, so it can export no other value.
 */
export const SETTINGS: RuntimeSettings = { webcontainer: true, defaultRuntime: "builtin" };
