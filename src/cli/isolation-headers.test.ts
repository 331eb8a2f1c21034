import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import path from "node:path";
import { dev } from "astro";
import { expect, onTestFinished, test } from "vitest";
import { isolateDevServer } from "./isolate-dev-server.ts";
import { ISOLATION_HEADERS } from "./isolation-headers.ts";
import { HASHED_ASSETS, KEEP_FOR_GOOD } from "./static-site.ts";

test("_headers asks a static host for the same isolation and caching as the site's own server", async () => {
  const lines = Object.entries(ISOLATION_HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
  const caching = `${HASHED_ASSETS}*\n  Cache-Control: ${KEEP_FOR_GOOD}\n`;
  expect(await readFile("public/_headers", "utf8")).toBe(`/*\n${lines.join("")}${caching}`);
});

test("the site's configuration isolates its dev server", async () => {
  const { default: config } = await import("../../astro.config.mjs");
  expect(config.integrations.map(({ name }) => name)).toContain(isolateDevServer().name);
});

test("the dev server isolates pages, modules and files, on 304 and 404 replies too", async () => {
  // A site of three files starts far sooner than the real one. It is here so that it finds Astro.
  await mkdir(".generated", { recursive: true });
  const root = await mkdtemp(path.resolve(".generated/dev-server-"));
  for (const file of ["src/pages/index.astro", "src/module.js", "public/file.txt"]) {
    await mkdir(path.dirname(path.join(root, file)), { recursive: true });
    await writeFile(path.join(root, file), "1");
  }
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  // Astro serves no pages while this is set.
  delete process.env.VITEST;
  const server = await dev({
    root,
    configFile: false,
    logLevel: "silent",
    integrations: [isolateDevServer()],
    server: { host: "127.0.0.1", port: 0 },
    devToolbar: { enabled: false },
    vite: { optimizeDeps: { noDiscovery: true } },
  });
  onTestFinished(async () => {
    await server.stop();
    await rm(root, { recursive: true, maxRetries: 5 });
  });

  const ask = (path, headers = {}) =>
    new Promise((resolve, reject) => {
      const target = { host: "127.0.0.1", port: server.address.port, path, headers };
      get(target, (reply) => resolve(reply.resume())).on("error", reject);
    });
  const replies = [await ask("/"), await ask("/nowhere")];
  for (const route of ["/src/module.js", "/file.txt"]) {
    const first = await ask(route);
    replies.push(first, await ask(route, { "If-None-Match": first.headers.etag }));
  }

  expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 404, 200, 304, 200, 304]);
  for (const { headers } of replies) {
    expect(headers["cross-origin-opener-policy"]).toBe("same-origin");
    expect(headers["cross-origin-embedder-policy"]).toBe("require-corp");
  }
});
