import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "./fixtures.ts";
import { sampleOf, TEST_ALL } from "./support/sample.ts";

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Presses on through the whole deck, and reports each beat that a room could not read. */
async function walkDeck() {
  const press = async (key) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    // Preact renders in microtasks, and a step that is too full renders again with less.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  };
  const inside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const range = document.createRange();
  const [faults, kinds] = [[], {}];

  function measure(slide, name) {
    const frame = slide.getBoundingClientRect();
    if (Math.abs(frame.height - innerHeight) > 1) faults.push(`${name}: does not fill the screen`);
    const texts = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: parent } = texts.currentNode;
      if (!data.trim() || parent.closest("title, .visually-hidden")) continue;
      const room = parent.closest("svg, .slide-body, .slide-column").getBoundingClientRect();
      range.selectNodeContents(texts.currentNode);
      const box = range.getBoundingClientRect();
      if (!inside(box, room) || !inside(box, screen)) faults.push(`${name}: clips "${data}"`);
      const drawn = parent.closest("svg");
      const scale = drawn
        ? room.height / drawn.viewBox.baseVal.height
        : frame.height / slide.offsetHeight;
      const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
      // At 720 px: 20 px, and 18 px for the graph's labels and the slide's number.
      const least = innerHeight / (drawn || parent.closest(".slide-foot") ? 40 : 36);
      if (size < least - 0.1) faults.push(`${name}: "${data}" is ${size.toFixed(1)} px`);
    }
  }

  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  await press("Home");
  for (let last, lastNumber; ; await press("PageDown")) {
    const slide = document.querySelector(".room .slide");
    const [number, count] = slide
      .querySelector(".slide-foot > :last-child")
      .textContent.split(" / ");
    if (slide.innerHTML === last) {
      if (number !== count) faults.push(`stuck at slide ${number} of ${count}`);
      return { faults, kinds };
    }
    if (number !== lastNumber) kinds[slide.dataset.kind] = (kinds[slide.dataset.kind] ?? 0) + 1;
    [last, lastNumber] = [slide.innerHTML, number];
    measure(slide, `slide ${number} at ${innerHeight}`);
  }
}

const TEXTS = globSync("content/lessons/*/*/*.mdx").sort();
/** What a reader of each code language does not see. */
const HIDDEN = { typescript: /<Py>[^]*?<\/Py>/g, python: /<Ts>[^]*?<\/Ts>/g };

async function expectDecksToFit(page, texts, code) {
  test.setTimeout(300_000);
  expect(texts.length).toBeGreaterThan(1);
  const faults = [];
  for (const [index, file] of texts.entries()) {
    const path = `/${basename(file, ".mdx")}/present/${basename(dirname(file)).replace(/^\d+-/, "")}/`;
    const source = readFileSync(file, "utf8").replace(HIDDEN[code], "");
    const count = (pattern) => source.match(pattern)?.length ?? 0;
    // A slide is laid out at one size and scaled, so by default a deck is walked at one of the two.
    const sizes = sampleOf(index % 2 ? SIZES.toReversed() : SIZES, 2);
    await page.setViewportSize(sizes[0]);
    await page.goto(`${path}?code=${code}`);
    await page.waitForFunction(() => document.querySelector(".room .slide"));
    for (const size of sizes) {
      await page.setViewportSize(size);
      const walk = await page.evaluate(walkDeck);
      faults.push(...walk.faults.map((fault) => `${path} ${fault}`));
      expect.soft(walk.kinds, path).toMatchObject({
        title: 1,
        code: count(/<Snippet|^```\w/gm),
        question: count(/<Predict|<Interview/g),
        run: expect.any(Number),
      });
      expect.soft(walk.kinds.output ?? 0, path).toBe(count(/<Output/g));
    }
  }
  expect(faults).toEqual([]);
}

test("every slide of a lesson is whole and can be read from the back", ({ page }) =>
  expectDecksToFit(page, sampleOf(TEXTS, 3), "typescript"));

test("so is every slide in Python", ({ page }) => {
  const twinned = TEXTS.filter((file) => existsSync(`${dirname(file)}/main.py`));
  const all = TEST_ALL || process.env.ALL_PYTHON_DECKS;
  return expectDecksToFit(page, all ? twinned : [twinned[0], twinned.at(-1)], "python");
});
