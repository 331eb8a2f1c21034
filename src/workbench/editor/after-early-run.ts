import type { ReadonlySignal } from "@preact/signals";

const LONGEST_WAIT_MS = 1000;

/** Someone who pressed Run while the page loaded wants its result first, and the editor second. */
export async function afterEarlyRun(running: ReadonlySignal<boolean>): Promise<void> {
  let unsubscribe: (() => void) | undefined;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    unsubscribe = running.subscribe((busy) => busy || resolve(undefined));
  });
  unsubscribe?.();
}
