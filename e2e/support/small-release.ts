import { cpSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { writeOfflineRelease } from "../../src/course/build/offline-release.ts";
import { writeSearchIndex } from "../../src/course/build/search-index.ts";

function replaceIn(file, from, to) {
  const text = readFileSync(file, "utf8");
  if (text.includes(from)) writeFileSync(file, text.replaceAll(from, to));
}

async function finishRelease(folder) {
  await writeSearchIndex(folder);
  await writeOfflineRelease(folder);
}

const KEPT_PAGES = [
  "en",
  "en/learn",
  ...["first-graph", "reducers", "evidence-loop", "send", "research-agent"].map(
    (slug) => `en/learn/${slug}`,
  ),
  "en/present/first-graph",
  "zh/learn/send",
  "zh/interview/review",
].map((page) => join("dist", page, "index.html"));

/** Copies `dist` with only the pages that tests visit, and without the files that match `leftOut`. */
export function copyFewPages(folder, leftOut) {
  const isOtherPage = (path) => /^dist.(en|zh)\b.*\.html$/.test(path) && !KEPT_PAGES.includes(path);
  cpSync("dist", folder, {
    recursive: true,
    filter: (path) => !isOtherPage(path) && !leftOut.test(path),
  });
}

/** A release that is quick to store. */
export async function writeSmallRelease(folder) {
  copyFewPages(folder, /^dist.(pagefind|examples|tasks)|\.gz$/);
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
