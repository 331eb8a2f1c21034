import { expect, test } from "vitest";
import { DEFAULT_EDITOR_ORIGIN } from "../../node_modules/@webcontainer/api/dist/internal/constants.js";
import { contentPolicy } from "./content-policy.ts";

/** Each source that lets a page reach another origin, with its directive. */
const outsideSources = (policy) =>
  policy.split("; ").flatMap((directive) => {
    const [name, ...sources] = directive.split(" ");
    return sources.filter((each) => !/^('.*'|blob:|data:)$/.test(each)).map((each) => [name, each]);
  });

test("without WebContainer, a page may reach its own origin alone", () => {
  expect(contentPolicy(false)).toContain("default-src 'self';");
  expect(outsideSources(contentPolicy(false))).toEqual([]);
});

test("with WebContainer, a page may also frame the origin that the client boots from", () => {
  expect(outsideSources(contentPolicy(true))).toEqual([["frame-src", DEFAULT_EDITOR_ORIGIN]]);
});
