import type { ViteUserConfig } from "astro";
import type { BuildSettings } from "./build-settings.ts";

type Plugin = NonNullable<ViteUserConfig["plugins"]>[number];

const refuse = '() { throw new Error("WebContainer was left out of this build."); }';

/**
 * The ways into WebContainer's code, and what stands in their place when it is left out. A bundler
 * emits a chunk for every `import()`, even one that `SETTINGS` keeps from ever being called.
 */
const LEFT_OUT: [file: RegExp, contents: string][] = [
  [/\/src\/runtime\/webcontainer\/index\.ts$/, `export function createContainerRuntime${refuse}`],
  [/\/node_modules\/@xterm\/.*\.css(\?|$)/, ""],
  [
    /\/node_modules\/@xterm\//,
    `export function Terminal${refuse} export { Terminal as FitAddon };`,
  ],
];

/** Gives the pages the builder's `SETTINGS`, and keeps WebContainer out of the site if asked. */
export function applySettings(runtime: BuildSettings["runtime"]): Plugin {
  const replacements: typeof LEFT_OUT = [
    [/\/src\/runtime\/settings\.ts$/, `export const SETTINGS = ${JSON.stringify(runtime)};`],
    ...(runtime.webcontainer ? [] : LEFT_OUT),
  ];
  return {
    name: "apply-settings",
    enforce: "pre",
    load(id) {
      if (!runtime.webcontainer && id.includes("/node_modules/@webcontainer/")) {
        this.error("Only src/runtime/webcontainer/index.ts may lead to WebContainer's client.");
      }
      return replacements.find(([file]) => file.test(id))?.[1];
    },
  };
}
