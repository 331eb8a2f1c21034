import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import type { Program } from "../../src/engine/program.ts";
import type { Request } from "../../src/engine/request.ts";
import type { TraceEvent } from "../../src/trace/events.ts";

let script: Promise<string> | undefined;

async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["e2e/support/harness/page-script.ts"],
    bundle: true,
    write: false,
    plugins: [
      {
        name: "engine-url",
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.generated[\\/]engine\.js$/ }, () => ({
            contents: 'export default "/harness/engine.js"',
          })),
      },
    ],
  });
  return outputFiles[0].text;
}

/** The built-in runtime on a bare page, for tests that read its events and not the workbench. */
export async function openRuntime(page: Page, otherEngine?: string) {
  const engine = otherEngine ?? (await readFile(".generated/engine.js", "utf8"));
  await page.route("**/harness/engine.js", (route) => route.fulfill({ body: engine }));
  await page.goto("/404.html");
  await page.addScriptTag({ content: await (script ??= bundle()) });
  return async (program: Program | string, requests: Request[] = []): Promise<TraceEvent[]> => {
    const files = typeof program === "string" ? { "main.ts": program } : program;
    const json = await page.evaluate(
      async ([files, requests]) => {
        const { runtime, runToEnd } = window.harness;
        const start = (listener) => runtime.start(JSON.parse(files), listener);
        return JSON.stringify(await runToEnd(start, JSON.parse(requests)));
      },
      [JSON.stringify(files), JSON.stringify(requests)],
    );
    return JSON.parse(json);
  };
}
