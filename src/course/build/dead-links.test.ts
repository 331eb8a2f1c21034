import { expect, test } from "vitest";
import { deadLinks } from "./dead-links.ts";

const check = (...hrefs) =>
  deadLinks(
    new Map([
      ["/zh/a/", hrefs.map((href) => `<a class="x" href="${href}">`).join("") + '<p id="here">'],
      ["/zh/b/", '<h2 id="小结">'],
    ]),
    (path) => path === "/logo.svg",
  ).map(({ href }) => href);

test("links to pages, anchors, files and other sites are alive", () => {
  const anchor = `/zh/b/#${encodeURIComponent("小结")}`;
  expect(
    check("../b/", anchor, "#here", "?runtime=builtin", "/logo.svg", "https://example.org/x"),
  ).toEqual([]);
});

test("a missing page, slash, anchor or file is a dead link", () => {
  const dead = ["/zh/c/", "/zh/b", "../b/#here", "#there", "photo.png", "http://"];
  expect(check(...dead)).toEqual(dead);
});
