import { resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { minify } from "vite";
import { withKeptContext } from "../compile/keep-context.ts";
import { quickStart } from "./quick-start.ts";
import { withoutUnseenNames } from "./unseen-names.ts";

/** Large parts of dependencies that a lesson never reaches, and what stands in their place. */
const LEFT_OUT: [file: RegExp, contents: string][] = [
  [/langsmith[\\/]lib[\\/]client\.mjs$/, "export class Client { awaitPendingTraceBatches() {} }"],
  [
    /langsmith[\\/]index\.mjs$/,
    'export { Client } from "./lib/client.mjs"; export { RunTree } from "./lib/run_trees.mjs";',
  ],
  [/zod[\\/]v4[\\/]locales[\\/]index\.js$/, 'export { default as en } from "./en.js";'],
];

const adaptDependencies: Plugin = {
  name: "adapt-dependencies",
  setup(bundler) {
    for (const [filter, contents] of LEFT_OUT) bundler.onLoad({ filter }, () => ({ contents }));
    bundler.onResolve({ filter: /^(node:)?async_hooks$/ }, () => ({
      path: resolve("src/engine/async-context/storage.ts"),
    }));
    // The package's browser entry leaves the async context unset, and lacks some exports.
    bundler.onResolve({ filter: /^@langchain\/langgraph$/ }, () => ({
      path: resolve("node_modules/@langchain/langgraph/dist/index.js"),
    }));
  },
};

/** Bundles an entry with the real LangGraph, transformed to keep its async context anywhere. */
export async function bundleEngine(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2023",
    // Programs print class names, and the engine tells its errors apart by name.
    keepNames: true,
    banner: { js: '"use strict";' },
    ...options,
    plugins: [adaptDependencies, quickStart, ...(options.plugins ?? [])],
    write: false,
  });
  const bundle = outputFiles.map(({ text }) => text).join("");
  // Vite's minifier packs this 5% smaller than esbuild's.
  const { code, errors } = await minify("engine.js", withKeptContext(withoutUnseenNames(bundle)), {
    module: options.format === "esm",
    compress: { target: "es2023" },
    codegen: { removeWhitespace: true, legalComments: "eof" },
  });
  if (errors[0]) throw new Error(errors[0].message);
  return `${code}\n`;
}
