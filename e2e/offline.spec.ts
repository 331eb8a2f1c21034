import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { readSettings } from "../src/cli/build-settings.ts";
import { listRelease } from "../src/course/build/offline-release.ts";
import { reasonToSkip } from "../src/runtime/python/toolchain.ts";
import { test as base, expect } from "./fixtures.ts";
import { violations } from "./support/axe.ts";
import { startHost } from "./support/release-host.ts";
import { TEST_ALL } from "./support/sample.ts";
import { writeNextRelease, writeSmallRelease } from "./support/small-release.ts";
import { WorkbenchPage } from "./workbench-page.ts";

const test = base.extend({
  host: async ({ context }, use, testInfo) => {
    const small = testInfo.outputPath("first");
    await writeSmallRelease(small);
    const host = await startHost(small);
    await use(host);
    await Promise.all(context.pages().map((page) => page.close()));
    host.stop();
    rmSync(small, { recursive: true });
  },
});

const LESSON = "en/learn/evidence-loop/";
/** Its "Download the project" loads a chunk when pressed. */
const LATE_CHUNK_PAGE = "en/learn/research-agent/";
const SOLUTION =
  "content/lessons/3-branches-and-loops/11-evidence-loop/exercises/01-poll-the-courier/solution.ts";
const SLOW = { timeout: 120_000 };
const noPython = reasonToSkip("wheels");
const pythonStep = (title, body) =>
  test.step(title, (step) => {
    step.skip(noPython !== undefined, noPython);
    return body();
  });

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const report = (page) => page.locator(".offline").getByRole("status");
const notice = (page) => page.getByRole("complementary", { name: "Site update" });
const isolated = (page) => page.evaluate(() => crossOriginIsolated);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const workerCount = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const storedAddresses = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join("\n");
  });
const expectAccessible = async (page, part) => expect(await violations(page, part)).toEqual([]);

async function search(page, query) {
  await page.waitForLoadState();
  await page.keyboard.press("Control+k");
  await page.locator("#search").getByRole("searchbox").fill(query);
  return page.locator("#search");
}

/** As the browser does to an idle one. Stopping one that is taking over would cut its tabs off for good. */
async function stopActiveWorker(page) {
  const devtools = await page.context().newCDPSession(page);
  const { promise: active, resolve: found } = Promise.withResolvers();
  devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) =>
    versions.filter(({ status }) => status === "activated").forEach(found),
  );
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopWorker", { versionId: (await active).versionId });
}

async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

test("the built site's release lists its files as they are", async ({ request }) => {
  const { base } = readSettings();
  const { id, files } = listRelease("dist");
  expect(await (await request.get(`${base}offline.json`)).json()).toMatchObject({ release: id });
  expect(await (await request.get(`${base}offline-worker.js`)).text()).toContain(id);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining([LESSON, "zh/learn/send/", "zh/interview/cards.json"]),
  );
});

test("the course is stored despite setbacks, works with the server gone, and is removed", async ({
  page,
  context,
  host,
}) => {
  test.setTimeout(300_000);
  if (TEST_ALL) host.folder = resolve("dist");
  await page.goto(`${host.root}en/learn/`);
  await page.evaluate(async () => (await caches.open("neighbour")).put("/x", new Response("x")));
  const store = button(page, /^Store the course \(\d+ MB\)$/);
  await expect(store).toBeVisible();
  expect(await workerCount(page)).toBe(0);
  expect(await isolated(page)).toBe(false);

  await test.step("a full disk, then a lost connection, then success", async () => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(host.root);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2e6 });
    await store.click();
    await expect(report(page)).toContainText("not enough room", SLOW);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });

    host.drops = (path) => path === "zh/learn/send/";
    await button(page, "Try again").click();
    await expect(page.getByRole("progressbar", { name: "Stored so far" })).toHaveAttribute(
      "value",
      /^[1-9]/,
    );
    await expect(report(page)).toContainText("The download broke off", SLOW);
    await expectAccessible(page, ".offline");
    expect(host.asked.join()).not.toMatch(/container|terminal-screen/);
    await page.reload();
    await expect(report(page)).toContainText("not complete");

    Object.assign(host, { drops: undefined, asked: [] });
    await button(page, "Try again").click();
    await expect(report(page)).toContainText("The course is stored", SLOW);
    expect(host.asked).toContain("zh/learn/send/");
    expect(host.asked).not.toContain(LESSON);
  });

  await pythonStep("Python is added, and a setback leaves the course whole", async () => {
    expect(await storedAddresses(page)).not.toContain(".bin");
    Object.assign(host, { drops: (path) => path.endsWith(".bin"), asked: [] });
    await button(page, /^Add Python \(\d+ MB\)$/).click();
    await expect(report(page)).toContainText("Python is not stored, though the rest", SLOW);
    host.drops = undefined;
    await button(page, "Try again").click();
    await expect(report(page)).toContainText("Python is stored too", SLOW);
    expect(host.asked).not.toContain(LESSON);
  });

  host.stop();
  await expect(fetch(host.root)).rejects.toThrow();

  await test.step("Run, Check and the language service", async () => {
    await page.goto(`${host.root}${LESSON.slice(0, -1)}?from=mail#top`);
    await expect(page).toHaveURL(`${host.root}${LESSON}?from=mail#top`);
    expect(await isolated(page)).toBe(true);
    const bench = new WorkbenchPage(page);
    await bench.run();
    expect(await bench.runState()).toBe("done");
    await page.getByRole("link", { name: "Open the exercise" }).click();
    await expect(bench.code).toContainText("Tracking");
    await bench.setCode(readFileSync(SOLUTION, "utf8"));
    await button(page, "Check").click();
    await expect(page.locator("[data-check-state=passed]")).toBeVisible(SLOW);
    await bench.setCode('export const count: number = "three";');
    await expect(page.locator(".cm-lintRange-error")).toHaveText("count", SLOW);
  });

  await test.step("a presentation, with its demo and its notes", async () => {
    await page.goto(`${host.root}en/present/first-graph/`);
    await expect(page.locator(".room .slide")).toContainText("Your first graph");
    const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
    await expect(notes.getByRole("timer")).toBeVisible();
    await notes.close();
    await page.keyboard.press("d");
    const bench = new WorkbenchPage(page);
    await bench.run();
    expect(await bench.runState()).toBe("done");
  });

  await test.step("search, the cards' JSON and an unknown address", async () => {
    await page.goto(`${host.root}zh/interview/review/`);
    const cards = `${host.root}zh/interview/cards.json`;
    expect(await page.evaluate(async (url) => (await fetch(url)).status, cards)).toBe(200);
    const hits = await search(page, "幂等键");
    await expect(hits.locator('a[href*="/zh/learn/send/"]')).toBeVisible();

    expect((await page.goto(`${host.root}en/learn/nothing/`)).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "404" })).toBeVisible();
    expect(await isolated(page)).toBe(true);
  });

  await pythonStep("Python runs until it is removed, and then Run says why not", async () => {
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    const bench = new WorkbenchPage(page);
    await page.goto(`${host.root}${LESSON}?code=python`);
    await bench.run(undefined, SLOW);
    await expect(bench.root).toHaveAttribute("data-runtime", "python");
    expect(await bench.runState()).toBe("done");

    await page.goto(`${host.root}en/learn/`);
    await button(page, "Remove Python").click();
    await expect(report(page)).toContainText("until you add Python");
    await page.goto(host.root + LESSON);
    await bench.run(undefined, SLOW);
    await expect(bench.alert).toContainText("Add Python");
  });

  await page.goto(`${host.root}en/learn/`);
  await button(page, "Remove the stored copy").click();
  await expect(report(page)).toContainText("is removed");
  expect(await workerCount(page)).toBe(0);
  expect(await cacheNames(page)).toEqual(["neighbour"]);
});

test("a new release is offered, and no open page is broken by it", async ({
  page,
  context,
  browser,
  host,
}, testInfo) => {
  test.setTimeout(300_000);
  const [next, word] = [testInfo.outputPath("next"), "Quokka"];
  const from = host.folder;
  await writeNextRelease(next, { from, page: LESSON, word, renamed: ["download-project"] });
  const heading = (tab) => tab.getByRole("heading", { level: 1 });

  await page.goto(`${host.root}en/learn/`);
  await button(page, /^Store the course/).click();
  await expect(report(page)).toContainText("The course is stored", SLOW);
  await pythonStep("Python is added", async () => {
    await button(page, /^Add Python/).click();
    await expect(report(page)).toContainText("Python is stored too", SLOW);
  });
  const leftOpen = await open(context, host.root + LATE_CHUNK_PAGE);
  const oldChunk = /download-project\.[\w-]+\.js/.exec(await storedAddresses(page))[0];

  await test.step("a visitor who stored nothing is offered a reload, and loses nothing", async () => {
    // On a host of its own, or the stored copy might find the release before the test looks.
    const elsewhere = await startHost(from);
    const visitor = await open(await browser.newContext(), elsewhere.root + LATE_CHUNK_PAGE);
    const bench = new WorkbenchPage(visitor);
    await bench.run('console.log("mine");');
    await expect(notice(visitor)).toBeHidden();
    elsewhere.folder = next;
    await button(visitor, "Download the project").click();
    await expect(notice(visitor)).toContainText("can no longer load");
    await button(visitor, "Reload").click();
    await expect(notice(visitor)).toBeHidden();
    await expect(bench.code).toContainText("mine");

    // The search index goes with a release too. With storage full, a reload needs a second word.
    await expect((await search(visitor, "telegram")).getByRole("link").first()).toBeVisible();
    await visitor.route("**/pagefind/**", (route) => route.fulfill({ status: 404 }));
    await visitor.getByRole("searchbox").fill("idempotency keys");
    await expect(visitor.getByText("can no longer load")).toBeVisible();
    await visitor.keyboard.press("Escape");
    await visitor.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await bench.setCode("// only here");
    await button(visitor, "Reload").click();
    await expect(button(visitor, "Reload anyway")).toBeVisible();
    await expect(bench.code).toContainText("only here");
    await visitor.context().close();
    elsewhere.stop();
  });

  Object.assign(host, { folder: next, asked: [] });
  await page.goto(host.root + LESSON);
  await expect(notice(page)).toContainText("A new release", SLOW);
  await expectAccessible(page, ".release-notice");
  expect(host.asked.filter((path) => path.endsWith("/"))).toEqual([LESSON]);
  expect(host.asked.join()).not.toMatch(/typings|language-worker|\.bin/);
  host.stop();

  await test.step("it is withdrawn while any tab presents", async () => {
    const talk = await open(context, `${host.root}en/present/first-graph/`);
    await expect(talk.locator(".room .slide")).toBeVisible();
    // A headless tab never loses focus, so it gets none back by itself.
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(notice(page)).toBeHidden();
    await expect(notice(talk)).toHaveCount(0);
    await talk.close();
  });

  await page.reload();
  await expect(notice(page)).toBeVisible();
  await expect(heading(page)).not.toContainText(word);
  await button(page, "Reload").click();
  await expect(heading(page)).toContainText(word);
  await expect((await search(page, word)).getByRole("link")).toHaveCount(1);
  await expect(notice(page)).toBeHidden();

  await test.step("the tab left open keeps its own release, until it closes", async () => {
    await stopActiveWorker(leftOpen);
    await button(leftOpen, "Later").click();
    await Promise.all([
      leftOpen.waitForEvent("download"),
      button(leftOpen, "Download the project").click(),
    ]);
    const hits = await search(leftOpen, word);
    await expect(hits.getByRole("status")).toContainText("Nothing found");
    await hits.getByRole("searchbox").fill("idempotency keys");
    await expect(hits.locator('a[href*="/en/learn/send/"]')).toBeVisible();

    expect(await storedAddresses(page)).toContain(oldChunk);
    await leftOpen.close();
    await expect(async () => {
      await page.goto(`${host.root}en/learn/`);
      await expect(report(page)).toContainText("The course is stored");
      expect(await storedAddresses(page)).not.toContain(oldChunk);
    }).toPass(SLOW);
  });
  await pythonStep("Python is still stored", () =>
    expect(report(page)).toContainText("Python is stored too"),
  );
  rmSync(next, { recursive: true });
});
