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
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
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
