import { expect, type Locator } from "@playwright/test";

const MOST_PRESSES = 120;

/** Runs in the page: where the focus is, and what would keep a sighted user from following it. */
function inspectFocus(wanted: Element): { there: boolean; typing: boolean; faults: string[] } {
  const held = document.activeElement ?? document.body;
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
  const typing = held.matches(".cm-content");
  if (held.matches(":not(body, [tabindex='-1'])")) {
    const name = held.outerHTML.slice(0, 160);
    const label = held.closest("label") ?? held;
    const outlined = [held, label].some((one) => getComputedStyle(one).outlineStyle !== "none");
    // The editor shows its caret, and a splitter its own line.
    if (!outlined && !typing && !held.matches(".splitter")) faults.push(`no focus ring: ${name}`);
    const showing = [...label.getClientRects()].some(({ left, right, top, bottom }) =>
      [0.1, 0.5, 0.9].some((share) => {
        const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
        const [from, to] = [Math.max(top, 0), Math.min(bottom, innerHeight)];
        return label.contains(document.elementFromPoint(x, from + (to - from) * share));
      }),
    );
    if (!showing) faults.push(`out of sight or covered: ${name}`);
  }
  return { there: held === wanted, typing, faults };
}

/**
 * Presses Tab or Shift+Tab until it reaches the control, as someone without a pointer does, then
 * the key. At each stop on the way the focus must show, and the page must fit its window.
 */
export async function reach(control: Locator, key = "Enter"): Promise<void> {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const wanted = await control.evaluateHandle((element) => element);
  const isAhead = await wanted.evaluate((element) =>
    Boolean(
      (document.activeElement ?? document.body).compareDocumentPosition(element) &
      Node.DOCUMENT_POSITION_FOLLOWING,
    ),
  );
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    let stop = await wanted.evaluate(inspectFocus);
    if (presses > 0 && stop.faults.length > 0) {
      // A scroll may still be under way.
      await expect
        .poll(async () => (stop = await wanted.evaluate(inspectFocus)).faults)
        .toEqual([]);
    }
    if (stop.there) return keyboard.press(key);
    // Only an editor that has been typed in keeps Tab, and Escape releases it.
    if (stop.typing && presses === 0) await keyboard.press("Escape");
    await keyboard.press(isAhead ? "Tab" : "Shift+Tab");
  }
  throw new Error(`${MOST_PRESSES} presses of Tab did not reach ${control}.`);
}
