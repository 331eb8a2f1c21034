/** `localStorage`, with its two ways of failing as results instead of exceptions. */

export type StorageFailure = "blocked" | "full";

export function readItem(key: string): { text: string | null } | "blocked" {
  try {
    return { text: localStorage.getItem(key) };
  } catch {
    return "blocked";
  }
}

/** Removes the item when there is no text. */
export function writeItem(key: string, text: string | undefined): StorageFailure | undefined {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return undefined;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** Calls back when another tab changes the item. Returns a function that stops watching. */
export function watchItem(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === key) onChange();
  };
  // A page restored by the Back button has missed the events meanwhile.
  const onShow = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) onChange();
  };
  addEventListener("storage", listener);
  addEventListener("pageshow", onShow);
  return () => {
    removeEventListener("storage", listener);
    removeEventListener("pageshow", onShow);
  };
}

/** Writes every item or none: after a failure, those already written are put back. */
export function writeAll(items: ReadonlyMap<string, string>): StorageFailure | undefined {
  const written: [key: string, before: string | undefined][] = [];
  for (const [key, text] of items) {
    const before = readItem(key);
    const failure = before === "blocked" ? before : writeItem(key, text);
    if (before === "blocked" || failure) {
      // Backwards, storage only passes through states that it has already held, so each fits.
      for (const [each, old] of written.reverse()) writeItem(each, old);
      return failure;
    }
    written.push([key, before.text ?? undefined]);
  }
  return undefined;
}

/** Why a small record could not be saved now. */
export function probeStorage(): StorageFailure | undefined {
  const key = "superstep:probe";
  return writeItem(key, " ".repeat(200)) ?? writeItem(key, undefined);
}

/** None, where storage is blocked. */
export function keysStartingWith(prefix: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? "");
    return keys.filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
