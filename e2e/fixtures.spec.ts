import { expect, test } from "./fixtures.ts";
import { violations } from "./support/axe.ts";

const MISTAKES = {
  "an uncaught error": 'throw new Error("oops")',
  "an unhandled rejection": 'Promise.reject(new Error("oops"))',
};

async function openPage(page, body) {
  await page.route("**/guarded/", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/guarded/");
}

for (const [name, script] of Object.entries(MISTAKES)) {
  test(`${name} in the site's page is caught`, async ({ page, siteErrors }) => {
    await openPage(page, `<script>${script}</script>`);
    await expect.poll(() => siteErrors).toEqual([expect.stringContaining("oops")]);
    siteErrors.length = 0;
  });

  test(`${name} in a sandbox is not held against the site`, async ({ page, siteErrors }) => {
    const reported = page.context().waitForEvent("weberror");
    const worker = `new Worker(URL.createObjectURL(new Blob([\`${script}\`])))`;
    await openPage(page, `<iframe sandbox=allow-scripts srcdoc='<script>${worker}</script>'>`);
    await reported;
    expect(siteErrors).toEqual([]);
  });
}

test("an audit finds a fault in the page, and in the part that holds it", async ({ page }) => {
  await openPage(page, "<h1>Title</h1><p><button></button></p>");
  const fault = expect.stringContaining("button-name at button");
  expect(await violations(page)).toContainEqual(fault);
  expect(await violations(page, "p")).toEqual([fault]);
  expect(await violations(page, "h1")).toEqual([]);
});
