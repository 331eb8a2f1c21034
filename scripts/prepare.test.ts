import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

let root, project, log;

const sh = (command, cwd = project) =>
  spawnSync(command, {
    cwd,
    shell: true,
    encoding: "utf8",
    env: {
      ...process.env,
      npm_config_audit: "false",
      npm_config_prefix: path.join(root, "global"),
    },
  });
const builds = () => (existsSync(log) ? readFileSync(log, "utf8").length : 0);

/** A project that, like this one, installs its dependencies before it builds. */
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), "superstep-prepare-"));
  [project, log] = [path.join(root, "project"), path.join(root, "builds")];
  mkdirSync(project);
  mkdirSync(path.join(root, "global/lib"), { recursive: true });
  const scripts = {
    prepare: `node "${path.join(import.meta.dirname, "prepare.js")}"`,
    prebuild: "npm install",
    build: `printf . >> "${log}" && echo site > built.txt`,
  };
  const manifest = { name: "site", version: "1.0.0", files: ["built.txt"], scripts };
  writeFileSync(path.join(project, "package.json"), JSON.stringify(manifest));
});
afterEach(() => rmSync(root, { recursive: true }));

test("installing a checkout's dependencies builds nothing", () => {
  expect(sh("npm install && npm ci").status).toBe(0);
  expect(builds()).toBe(0);
});

test("packing builds once, and keeps its own output clean", () => {
  const [{ files }] = JSON.parse(sh("npm pack --json").stdout);
  expect(files.map((file) => file.path)).toContain("built.txt");
  expect(builds()).toBe(1);
});

test.each([
  ["a project", "", "node_modules"],
  ["the machine", "--global", "global/lib/node_modules"],
])("installing from git into %s gives the built site", (_, flag, packages) => {
  sh("git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm t");
  writeFileSync(path.join(root, "package.json"), "{}");
  expect(sh(`npm install ${flag} git+file://${project}`, root).status).toBe(0);
  expect(existsSync(path.join(root, packages, "site/built.txt"))).toBe(true);
  expect(builds()).toBe(1);
});
