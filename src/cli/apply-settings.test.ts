import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { applySettings } from "./apply-settings.ts";

const ON = { webcontainer: true, defaultRuntime: "webcontainer", apiKey: "wc_test_key" };
const OFF = { webcontainer: false, defaultRuntime: "builtin" };

/** All that the site's bundler emits for a script. It is never run. */
async function bundled(script, runtime) {
  await mkdir(".generated", { recursive: true });
  const folder = await mkdtemp(path.resolve(".generated/bundle-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const input = path.join(folder, "entry.js");
  await writeFile(input, script);
  const { output } = await build({
    logLevel: "silent",
    plugins: [applySettings(runtime)],
    build: { write: false, rolldownOptions: { input } },
  });
  return output.map((file) => file.code ?? file.source).join("\n");
}

test("the pages get the builder's settings", async () => {
  const script = 'import { SETTINGS } from "/src/runtime/settings.ts"; console.log(SETTINGS);';
  expect(await bundled(script, ON)).toMatch(/defaultRuntime:.webcontainer.,apiKey:.wc_test_key/);
});

test("with WebContainer left out, lazy imports of it and of the terminal bring nothing", async () => {
  const terminal = `
    import "@xterm/xterm/css/xterm.css";
    import("@xterm/xterm/css/xterm.css?inline").then(console.log);
    import("@xterm/xterm").then(console.log);
    import("@xterm/addon-fit").then(console.log);`;
  const container = 'import("/src/runtime/webcontainer/index.ts").then(console.log);';
  expect(await bundled(terminal, ON)).toContain("xterm-viewport");
  const leftOut = await bundled(terminal + container, OFF);
  expect(leftOut).not.toMatch(/xterm-viewport|stackblitz|container-engine/i);
});

test("with WebContainer left out, another way to its client stops the build", async () => {
  const script = 'import("@webcontainer/api").then(console.log);';
  await expect(bundled(script, OFF)).rejects.toThrow("may lead to WebContainer's client");
});
