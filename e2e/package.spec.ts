import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./fixtures.ts";
import { copyFewPages } from "./support/small-release.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const run = promisify(execFile);

test.use({ extraHTTPHeaders: {} });

test("the packed site installs with no other package, and its command serves it", async ({
  page,
}) => {
  test.slow();
  const folder = mkdtempSync(join(tmpdir(), "superstep-package-"));
  // Packing the whole site would spend its time in gzip.
  const checkout = join(folder, "checkout");
  for (const file of ["package.json", ".gitignore", ".generated/superstep.js", "scripts"]) {
    cpSync(file, join(checkout, file), { recursive: true });
  }
  copyFewPages(join(checkout, "dist"), /\.bin$|typings|language-worker|pagefind/);
  const env = { ...process.env, SUPERSTEP_PREPARING: "1" };
  const packed = await run("npm", ["pack", "--silent", "./checkout"], { cwd: folder, env });
  const tarball = packed.stdout.trim();
  writeFileSync(join(folder, "package.json"), "{}");
  await run("npm", ["install", "--offline", "--no-audit", `./${tarball}`], { cwd: folder });
  const installed = readdirSync(join(folder, "node_modules"));
  expect(installed.filter((name) => !name.startsWith("."))).toEqual(["superstep"]);

  const command = join(folder, "node_modules/.bin/superstep");
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect((await run(command, ["--version"])).stdout).toBe(`${version}\n`);
  expect((await run(command, ["--help"])).stdout).toMatch(/--port.*--host/s);

  const server = spawn(command, ["--port", "0"], { cwd: tmpdir() });
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
    await page.goto(`${address}en/learn/first-graph/`);
    const bench = new WorkbenchPage(page);
    await bench.run();
    expect(await bench.runState()).toBe("done");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    expect((await fetch(`${address}..%2fpackage.json`)).status).toBe(404);
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
