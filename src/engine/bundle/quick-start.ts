import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

const NEW_ERROR = "new p_timeout_1.TimeoutError()";

/** Puts off until it is needed the work that dependencies do as they load, since every Run takes a new worker. */
export const quickStart: Plugin = {
  name: "quick-start",
  setup(bundler) {
    // Its Unicode patterns are slow to compile, and only `console.table` needs them.
    bundler.onResolve({ filter: /^string-width$/ }, ({ kind, path }) =>
      kind === "import-statement" ? { path, namespace: "on-first-call" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "on-first-call" }, ({ path }) => ({
      contents: `export default (...args) => require("${path}").default(...args);`,
      resolveDir: ".",
    }));
    // It makes an error in advance. With a debugger attached, that stack has V8 parse the whole bundle again.
    bundler.onLoad({ filter: /p-queue[\\/]dist[\\/]index\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(`const timeoutError = ${NEW_ERROR};`, "")
        .replaceAll("timeoutError", NEW_ERROR),
    }));
  },
};
