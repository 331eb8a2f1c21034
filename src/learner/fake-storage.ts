/** For tests: a `localStorage` that holds at most `quota` characters. */
export class FakeStorage {
  readonly items = new Map<string, string>();
  quota = Infinity;

  get length(): number {
    return this.items.size;
  }

  get used(): number {
    return [...this.items].flat().join("").length;
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (this.used + growth > this.quota) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, text);
  }

  removeItem(key: string): void {
    this.items.delete(key);
  }
}

export const BLOCKED_STORAGE = new Proxy(
  {},
  {
    get(): never {
      throw new DOMException("blocked", "SecurityError");
    },
  },
);
