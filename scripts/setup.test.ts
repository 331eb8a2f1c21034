import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { isSupported } from "./toolchain.js";

let project;

beforeEach(() => {
  project = mkdtempSync(path.join(tmpdir(), "superstep-setup-"));
});
afterEach(() => rmSync(project, { recursive: true }));

function setUp({ nodeFlags = [], args = [], env = {} } = {}) {
  const command = [...nodeFlags, path.join(import.meta.dirname, "setup.js"), ...args];
  const options = { cwd: project, env: { ...process.env, ...env }, encoding: "utf8" };
  return spawnSync(process.execPath, command, options);
}

/** A project whose one dependency is a folder, so that installing it needs no registry. */
function writeProject(version) {
  const part = mkdtempSync(path.join(project, "part-"));
  writeFileSync(path.join(part, "package.json"), JSON.stringify({ name: "part", version }));
  const dependencies = { part: `file:${path.basename(part)}` };
  writeFileSync(path.join(project, "package.json"), JSON.stringify({ dependencies }));
  spawnSync("npm install --package-lock-only --offline --no-audit", { cwd: project, shell: true });
}

const installed = () =>
  JSON.parse(readFileSync(path.join(project, "node_modules/part/package.json"), "utf8")).version;

test("Node is supported from 22.23.4 and from 24.2", () => {
  const supported = ["22.23.4", "22.100.0", "24.2.0", "24.16.0", "26.0.0"];
  const tooOld = ["", "20.20.2", "22.9.0", "22.23.3", "23.11.0", "24.1.0"];
  expect([...supported, ...tooOld].filter(isSupported)).toEqual(supported);
});

test("an old Node without micromamba gets one sentence on what to install", () => {
  const old = 'Object.defineProperty(process.versions, "node", { value: "20.0.0" })';
  const result = setUp({ nodeFlags: [`--import=data:text/javascript,${old}`], env: { PATH: "" } });
  expect(result.stderr).toMatch(/^Superstep cannot run on Node 20\.0\.0: install Node 24 .*\n$/);
  expect(result.status).toBe(1);
});

test("dependencies are installed once, and again when the lock file changes", () => {
  writeProject("1.0.0");
  setUp();
  expect(installed()).toBe("1.0.0");
  expect(setUp()).toMatchObject({ status: 0, stdout: "" });
  writeProject("2.0.0");
  setUp();
  expect(installed()).toBe("2.0.0");
});

test("a CHROMIUM_PATH that leads nowhere is named", () => {
  writeProject("1.0.0");
  const result = setUp({ args: ["--browser"], env: { CHROMIUM_PATH: "no-such-browser" } });
  expect(result.stderr).toContain("CHROMIUM_PATH is no-such-browser");
  expect(result.status).toBe(1);
});

test("without Python set-up goes on and keeps the reason, which fails the lint only in CI", () => {
  writeProject("1.0.0");
  setUp();
  const result = setUp({ args: ["--python", "--wheels"], env: { PATH: "" } });
  expect(result.stderr).toContain("Going on without Python.");
  expect(result.status).toBe(0);
  for (const [CI, status] of [
    ["", 0],
    ["true", 1],
  ]) {
    const options = { cwd: project, env: { CI }, encoding: "utf8" };
    const lint = spawnSync(
      process.execPath,
      [path.join(import.meta.dirname, "lint-python.ts")],
      options,
    );
    expect(lint.stderr).toContain("there is no Python 3.11 or later on PATH");
    expect(lint.status).toBe(status);
  }
});
