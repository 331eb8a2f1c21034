/** Chance that repeats. It is written out here, since a library's update could change every link. */
export class Dice {
  #state = 0;

  constructor(seed: string) {
    for (const letter of seed) this.#state = scramble(this.#state + letter.charCodeAt(0));
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    return least + (scramble(this.#state) % (most - least + 1));
  }

  oneIn(chances: number): boolean {
    return this.between(1, chances) === 1;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}

/** MurmurHash3's finaliser, so that neighbouring seeds draw unrelated drills. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
