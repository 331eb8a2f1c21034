import { globSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import type { Program } from "../../src/engine/program.ts";
import { runToEnd, type ScriptedRequest } from "../../src/runtime/run-to-end.ts";
import type { AnyRuntimeId, Execution, Listener } from "../../src/runtime/runtime.ts";
import type { StandIn } from "./stand-in/index.ts";

export type Start = (program: Program, listener: Listener) => Execution;

let script: Promise<string> | undefined;
let started = 0;

/** What Vite makes of `asset-urls.ts`: Python's files, where the built site has them. */
function pythonAssetUrls(): string {
  const urls = globSync("python-*.bin", { cwd: "dist/_astro" }).map((file) => [
    `../../../.generated/python/${file.split(".")[0]}.bin`,
    `/_astro/${file}`,
  ]);
  return `export const ASSET_URLS = ${JSON.stringify(Object.fromEntries(urls))}, TOTAL_BYTES = 1`;
}

async function bundle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["e2e/support/harness/page-script.ts"],
    bundle: true,
    write: false,
    define: { "import.meta.env": "{}" },
    plugins: [
      {
        name: "engine-url",
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.generated[\\/][^\\/]*engine\.\w+$/ }, (file) => ({
            contents: `export default "/harness/${path.basename(file.path)}"`,
          })),
      },
      {
        name: "python-urls",
        setup: (bundler) =>
          bundler.onLoad({ filter: /asset-urls\.ts$/ }, () => ({ contents: pythonAssetUrls() })),
      },
    ],
  });
  return outputFiles[0].text;
}

async function openHarness(page: Page, otherEngine?: string): Promise<void> {
  await page.route("**/harness/*", async (route) => {
    const file = path.join(".generated", path.basename(route.request().url()));
    await route.fulfill({ body: otherEngine ?? (await readFile(file, "utf8")) });
  });
  await page.goto("/404.html");
  await page.addScriptTag({ content: await (script ??= bundle()) });
}

/** A runtime in the page, driven from the test as `startInNode` is. */
function remoteStart(page: Page, runtime: AnyRuntimeId): Start {
  return (program, listener) => {
    const id = started++;
    let ready = false;
    const relayUntilExit = async () => {
      const batch = JSON.parse(await page.evaluate((id) => harness.executions[id].next(), id));
      const ended = batch.events.at(-1).type === "exit";
      ready = ended && batch.ready;
      listener(batch.events);
      if (!ended) await relayUntilExit();
    };
    const tell = (method: string, argument?: unknown) =>
      page.evaluate(
        ([id, method, json]) => harness.executions[id].execution[method](...JSON.parse(json)),
        [id, method, JSON.stringify([argument])],
      );
    void page
      .evaluate(
        (json) => harness.start(...JSON.parse(json)),
        JSON.stringify([runtime, program, id]),
      )
      .then(relayUntilExit);
    return {
      get ready() {
        return ready;
      },
      request: (request) => void tell("request", request).then(relayUntilExit),
      // A test may end, and close its page, straight after its last stop.
      stop: () => void tell("stop").catch(() => {}),
    };
  };
}

/** `run(program, requests)` gives all of a program's events; `run.start` is for stopping one. */
export function runner(start: Start) {
  const run = (program: Program | string, requests: ScriptedRequest[] = []) => {
    const files = typeof program === "string" ? { "main.ts": program } : program;
    return runToEnd((listener) => start(files, listener), requests);
  };
  return Object.assign(run, { start });
}

/** The built-in runtime on a bare page, for tests that read its events and not the workbench. */
export async function openRuntime(page: Page, otherEngine?: string) {
  await openHarness(page, otherEngine);
  return runner(remoteStart(page, "builtin"));
}

/** The Python runtime, in the same way. */
export async function openPython(page: Page) {
  await openHarness(page);
  return runner(remoteStart(page, "python"));
}

/** Both of the browser's runtimes on one bare page. WebContainer boots when it is first used. */
export async function openRuntimes(page: Page, standIn: StandIn) {
  await openHarness(page);
  const host = await page.evaluate(() => globalThis.WEBCONTAINER_API_IFRAME_URL);
  if (host !== standIn.origin) throw new Error("This page is not wired to the stand-in.");
  return {
    builtin: runner(remoteStart(page, "builtin")),
    webcontainer: runner(remoteStart(page, "webcontainer")),
  };
}
