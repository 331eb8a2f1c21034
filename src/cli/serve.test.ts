import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { serve } from "./serve.ts";

const parent = await mkdtemp(path.join(tmpdir(), "superstep-serve-"));
const folder = path.join(parent, "dist");

async function write(name, text) {
  await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
  await writeFile(path.join(folder, name), text);
}

await write("index.html", "home");
await write("404.html", "lost");
await write("en/index.html", "English");
await write("状态/index.html", "中文");
await write("_astro/app.Ab12.js", "script");
await write("../beside.txt", "not part of the site");

const site = await serve({ folder, port: 0 });
const get = (route, headers = {}) => fetch(site.url + route, { headers, redirect: "manual" });

afterAll(async () => {
  await site.close();
  await rm(parent, { recursive: true });
});

test("it listens on loopback", () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test.each([
  ["/", "home"],
  ["/en/?step=2", "English"],
  ["/状态/", "中文"],
])("%s is its folder's index page", async (route, text) => {
  expect(await (await get(route)).text()).toBe(text);
});

test("long text is compressed for a client that accepts it", async () => {
  const text = "状态 state ".repeat(500);
  await write("long/index.html", text);
  for (const [accepted, used] of [
    ["gzip", "gzip"],
    ["identity", null],
  ]) {
    const reply = await get("/long/", { "Accept-Encoding": accepted });
    expect([reply.headers.get("Content-Encoding"), await reply.text()]).toEqual([used, text]);
  }
});

test("a file that the build compressed is sent as it is, under its own type", async () => {
  await write("_astro/big.Cd34.js", "plain");
  await write("_astro/big.Cd34.js.gz", gzipSync(randomBytes(4000).toString("hex")));
  const reply = await get("/_astro/big.Cd34.js", { "Accept-Encoding": "gzip" });
  expect(await reply.text()).toMatch(/^[\da-f]{8000}$/);
  expect(reply.headers.get("Content-Type")).toContain("javascript");
  expect(reply.headers.get("Cache-Control")).toContain("immutable");
  const plain = await get("/_astro/big.Cd34.js", { "Accept-Encoding": "identity" });
  expect(await plain.text()).toBe("plain");
});

test("a site built for a sub-path is served there, and the root leads to it", async () => {
  const nested = await serve({ folder, port: 0, base: "/learn/graphs/" });
  const reply = (route) => fetch(nested.url + route, { redirect: "manual" });
  const target = async (route) => (await reply(route)).headers.get("Location");
  try {
    expect(await (await reply("/learn/graphs/en/")).text()).toBe("English");
    expect(await target("/learn/graphs/en?step=2")).toBe("/learn/graphs/en/?step=2");
    expect(await target("/learn/graphs")).toBe("/learn/graphs/");
    expect(await target("/")).toBe("/learn/graphs/");
    expect((await reply("/en/")).status).toBe(404);
  } finally {
    await nested.close();
  }
});

test("every kind of reply is cross-origin isolated", async () => {
  const page = await get("/en/");
  const unchanged = await get("/en/", { "If-None-Match": page.headers.get("ETag") });
  const replies = [page, unchanged, await get("/en"), await get("/nowhere/")];
  expect(replies.map(({ status }) => status)).toEqual([200, 304, 302, 404]);
  for (const { headers } of replies) {
    expect(headers.get("Cross-Origin-Opener-Policy")).toBe("same-origin");
    expect(headers.get("Cross-Origin-Embedder-Policy")).toBe("require-corp");
  }
});

test.each(["/nowhere", "/_astro/", "/_astro/gone.js", "/%zz", "/%00", "/..%2fbeside.txt"])(
  "%s gets the site's 404 page, uncached",
  async (route) => {
    const reply = await get(route);
    expect([reply.status, await reply.text()]).toEqual([404, "lost"]);
    expect(reply.headers.get("Cache-Control")).toBeNull();
  },
);

test.each([
  ["/en?step=2", "/en/?step=2"],
  ["/状态", encodeURI("/状态/")],
  ["//en", "/en/"],
])("%s is sent to its address with a trailing slash", async (route, location) => {
  expect((await get(route)).headers.get("Location")).toBe(location);
});

test("hashed assets are cached for good, and pages are checked each time", async () => {
  expect((await get("/_astro/app.Ab12.js")).headers.get("Cache-Control")).toContain("immutable");
  expect((await get("/en/")).headers.get("Cache-Control")).toBe("no-cache");
});

test("a page built after the server started is served", async () => {
  await write("late/index.html", "late");
  expect(await (await get("/late/")).text()).toBe("late");
});

function command(args, env = {}, cwd = parent) {
  return spawnSync(process.execPath, [path.join(import.meta.dirname, "start.ts"), ...args], {
    cwd,
    env: { ...process.env, PORT: "0", SUPERSTEP_HOST: "", ...env },
    encoding: "utf8",
    timeout: 30_000,
  });
}

const busy = new URL(site.url).port;

test.each([
  ["a busy port", [], { PORT: busy }, /^Port \d+ is in use\. .*PORT/],
  ["a busy port typed full-width", ["-p", toFullWidth(busy)], {}, /^Port \d+ is in use\. .*--port/],
  ["a PORT that is no number", [], { PORT: "eighty" }, /^PORT must be a number.*"eighty"/],
  ["a port that is too high", ["--port=65536"], {}, /^--port must be a number.*"65536"/],
  ["an unknown option", ["--prot", "1"], {}, /--prot.*\n.*--help/],
])("the command explains %s and fails", (_, args, env, message) => {
  expect(command(args, env)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("the command explains a site that is not built", () => {
  expect(command([], {}, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("npm run build"),
  });
});

function toFullWidth(digits) {
  return digits.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
}
