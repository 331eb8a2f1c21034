import { expect, test } from "vitest";
import { isPresentation } from "../presentation.ts";
import { storeName } from "../protocol.ts";
import { addressOf, pathInSite } from "./addresses.ts";

const root = new URL("https://example.org/course/");

test.each([
  ["/course/", ""],
  ["/course/index.html", ""],
  ["/course/en/learn/index.html?a=1#b", "en/learn/"],
  ["/course/pagefind/pagefind-entry.json?ts=1", "pagefind/pagefind-entry.json"],
  ["/course/en/100%", "en/100%"],
  ["/course-two/en/", undefined],
  ["/en/", undefined],
  ["https://example.com/course/en/", undefined],
])("under a sub-path, %s is the path %s", (address, path) => {
  expect(pathInSite(new URL(address, root), root)).toBe(path);
});

test("a file's address leads back to it, whatever its name", () => {
  const file = { path: "zh/超步 #1?/50%.json", digest: "", bytes: 0 };
  expect(pathInSite(new URL(addressOf(file, root)), root)).toBe(file.path);
});

test("two copies of the site on one origin have a cache each", () => {
  expect(storeName("/")).not.toBe(storeName("/course/"));
});

test("only this site's presentations count as one", () => {
  expect(isPresentation("/course/zh/present/send/", "/course/")).toBe(true);
  expect(isPresentation("/present/en/learn/send/", "/present/")).toBe(false);
  expect(isPresentation("/others/zh/present/send/", "/course/")).toBe(false);
});
