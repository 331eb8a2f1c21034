import type { Faults } from "./host.ts";

/** Output is Latin-1, a character for each byte; `null` is its end. */
export type TerminalEvent = { chunks: string[] | null } | { exit: number };

/** A process's one pseudoterminal, at its worst. */
export class Terminal {
  readonly size: { cols: number; rows: number };
  readonly #faults: Faults;
  readonly #emit: (event: TerminalEvent) => void;
  #seed: number;
  #held: string[] = [];
  #timer?: NodeJS.Timeout;

  constructor(seed: number, faults: Faults, size, emit: (event: TerminalEvent) => void) {
    this.size = { cols: 80, rows: 24, ...size };
    this.#seed = seed + 1;
    this.#faults = faults;
    this.#emit = emit;
  }

  print(output: Buffer | string): void {
    let bytes = Buffer.from(output).toString("latin1").replaceAll("\n", "\r\n");
    if (this.#faults.corruptsOutput) {
      bytes = bytes.replace(/[\x80-\xff]/g, "?").replace(/\\u[4-9][\da-f]{3}/gi, "\\u003f");
    }
    for (let at = 0; at < bytes.length;) {
      this.#held.push(bytes.slice(at, (at += this.#chunkLength())));
    }
    // Output lags a little, so that an exit can overtake it.
    this.#timer ??= setTimeout(() => this.#flush(), 10);
  }

  close(exit: number): void {
    this.#emit({ exit });
    clearTimeout(this.#timer);
    setTimeout(() => {
      this.#flush();
      this.#emit({ chunks: null });
    }, 30);
  }

  #flush(): void {
    this.#timer = undefined;
    this.#emit({ chunks: this.#held.splice(0) });
  }

  /** Seeded. Half the chunks are a few bytes long, and the rest long enough to keep a flood quick. */
  #chunkLength(): number {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return 1 + ((this.#seed >>> 8) % (this.#seed >>> 31 ? 8 : 2048));
  }
}
