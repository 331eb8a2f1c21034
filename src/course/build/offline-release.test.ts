import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeOfflineRelease } from "./offline-release.ts";

function site(files) {
  const folder = mkdtempSync(join(tmpdir(), "superstep-offline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

test("a release holds the site but not WebContainer, and its summary gives the size", async () => {
  const folder = site({
    "index.html": "a",
    "zh/index.html": "超步",
    "_astro/engine.1.js": "bc",
    "_astro/container-engine.1.json": "left out",
    "_astro/terminal-screen.1.js": "left out",
    "pagefind/pagefind-ui.js": "left out",
    _headers: "left out",
    ".nojekyll": "left out",
  });
  const { id, files } = await writeOfflineRelease(folder);
  expect(files.map(({ path }) => path)).toEqual(["_astro/engine.1.js", "", "zh/", "offline.json"]);
  expect(JSON.parse(readFileSync(join(folder, "offline.json"), "utf8"))).toEqual({
    format: "superstep-offline",
    version: 1,
    release: id,
    bytes: 9,
  });
});

test("Python's files are in the release, and sized apart", async () => {
  const folder = site({
    "_astro/python-syntax.1.js": "a",
    "_astro/python-wasm.1.bin": "bc",
    "_astro/python-anything.1.bin": "def",
  });
  expect((await writeOfflineRelease(folder)).files).toHaveLength(4);
  const summary = JSON.parse(readFileSync(join(folder, "offline.json"), "utf8"));
  expect(summary).toMatchObject({ bytes: 1, pythonBytes: 5 });
});

test("the worker changes when a file does, and only then", async () => {
  const folder = site({ "index.html": "a" });
  const worker = async () => {
    await writeOfflineRelease(folder);
    return readFileSync(join(folder, "offline-worker.js"), "utf8");
  };
  const first = await worker();
  expect(await worker()).toBe(first);
  writeFileSync(join(folder, "index.html"), "b");
  expect(await worker()).not.toBe(first);
});
