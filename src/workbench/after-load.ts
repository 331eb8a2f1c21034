/** Resolves after the window's load event: the editor and the engine must not compete with the page. */
export function afterLoad(): Promise<void> {
  return new Promise((resolve) => {
    const soon = (): void => void setTimeout(resolve);
    if (document.readyState === "complete") soon();
    else addEventListener("load", soon, { once: true });
  });
}

const SIGNS_OF_A_READER = ["pointerdown", "click", "keydown", "scroll", "resize"];
const LONGEST_WAIT_MS = 5000;

/** Like `afterLoad`, but what is hidden, as a phone's workbench is behind the text, also waits for the reader to stir. */
export async function whenWanted(element: Element): Promise<void> {
  const listening = new AbortController();
  const stirred = new Promise((resolve) => {
    for (const sign of SIGNS_OF_A_READER) {
      // Only the page's own scroll counts: the code pane scrolls by itself as it opens.
      addEventListener(sign, resolve, { capture: sign !== "scroll", signal: listening.signal });
    }
  });
  await afterLoad();
  if (getComputedStyle(element).visibility === "hidden") {
    await Promise.race([stirred, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  listening.abort();
}
