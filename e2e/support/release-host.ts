import { once } from "node:events";
import { cpSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join, resolve } from "node:path";
import { readSettings } from "../../src/cli/build-settings.ts";
import { staticSite } from "../../src/cli/static-site.ts";
import { writeOfflineRelease } from "../../src/course/build/offline-release.ts";
import { writeSearchIndex } from "../../src/course/build/search-index.ts";

/** A host of the test's own that sets no isolation headers, can change release and can be stopped. */
export async function startHost() {
  const { base } = readSettings();
  const server = createServer((request, response) => {
    const path = request.url.slice(base.length);
    host.asked.push(path);
    if (host.drops?.(path)) return void response.destroy();
    response.setHeaders = () => response;
    staticSite(host.folder, base)(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = {
    root: `http://127.0.0.1:${server.address().port}${base}`,
    folder: resolve("dist"),
    /** The paths asked for, below the root. */
    asked: [],
    /** Says which requests lose their connection. */
    drops: undefined,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}

function replaceIn(file, from, to) {
  const text = readFileSync(file, "utf8");
  if (text.includes(from)) writeFileSync(file, text.replaceAll(from, to));
}

async function finishRelease(folder) {
  await writeSearchIndex(folder);
  await writeOfflineRelease(folder);
}

const LEFT_OUT = /^dist.(zh|pagefind|en.(interview|myths|reference|present.(?!first-graph)))/;

/** `dist` cut down to the English lessons and one deck, which is quick to store. */
export async function writeSmallRelease(folder) {
  cpSync("dist", folder, { recursive: true, filter: (path) => !LEFT_OUT.test(path) });
  await finishRelease(folder);
}

/** A later release, made from a copy of `from`: a word is added to a page, and some assets are renamed. */
export async function writeNextRelease(folder, { from, page, word, renamed }) {
  cpSync(from, folder, { recursive: true });
  replaceIn(join(folder, page, "index.html"), "</h1>", ` ${word}</h1>`);
  const scripts = globSync(`${folder}/_astro/*.js`);
  const assets = renamed.map((name) => globSync(`${folder}/_astro/${name}.*.js`)[0]);
  const nextName = (file) => file.replace(/\.js$/, "-next.js");
  for (const asset of assets) {
    for (const script of scripts) replaceIn(script, basename(asset), nextName(basename(asset)));
  }
  for (const asset of assets) renameSync(asset, nextName(asset));
  rmSync(join(folder, "pagefind"), { recursive: true });
  await finishRelease(folder);
}
