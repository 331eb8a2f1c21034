import { globSync, readFileSync } from "node:fs";
import { contentPolicy } from "../src/layouts/content-policy.ts";
import { expect, test } from "./fixtures.ts";
import { startHost } from "./support/release-host.ts";

test("every page starts with its policy, and an embed's does not name WebContainer", () => {
  const pages = globSync("dist/**/*.html");
  expect(pages).toEqual(expect.arrayContaining(["dist/index.html", "dist/404.html"]));
  const lacking = pages.filter((page) => {
    const policy = contentPolicy(!page.endsWith("/embed/index.html"));
    const start = `<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">`;
    return !readFileSync(page, "utf8").includes(start);
  });
  expect(lacking).toEqual([]);
});

test("on a host that sends no headers, a page reaches no other origin", async ({
  page,
  policyViolations,
}) => {
  const [host, other] = [await startHost(), await startHost()];
  try {
    await page.goto(`${host.root}404.html`);
    await page.evaluate(async (src) => {
      await fetch(src, { mode: "no-cors" }).catch(() => {});
      for (const tag of ["img", "script", "iframe"])
        document.body.append(Object.assign(document.createElement(tag), { src }));
    }, `${other.root}favicon.svg`);
    await expect
      .poll(() => policyViolations.map((each) => each.split(" ")[0]).sort())
      .toEqual(["connect-src", "frame-src", "img-src", "script-src-elem"]);
    expect(other.asked).toEqual([]);
    policyViolations.length = 0;
  } finally {
    host.stop();
    other.stop();
  }
});
