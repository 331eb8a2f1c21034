/** A program that ends sooner than this replaces the last trace in one render, with no flicker. */
const FIRST_RENDER_MS = 120;
/** The last trace stays for this long while a runtime is still starting. */
const SILENCE_MS = 600;
/** Nobody can follow this many events in one frame, and drawing each frame would slow the program. */
const FLOOD_EVENTS = 50;
/** The pause after a flood's render, which lengthens as the flood goes on. */
const FLOOD_PAUSE_MS = { first: 400, more: 200, most: 1500 };

/** Says when the trace of a program that is still running is worth drawing: at most once a frame. */
export class RenderPace {
  readonly #render: () => void;
  #hold?: ReturnType<typeof setTimeout>;
  #frame?: number;
  #unseen = 0;
  #silent = true;
  #floodPause: number = FLOOD_PAUSE_MS.first;

  /** Made as the program starts. */
  constructor(render: () => void) {
    this.#render = render;
    this.#holdFor(SILENCE_MS);
  }

  /** Events have come, and more are to follow. */
  heard(events: number): void {
    this.#unseen += events;
    if (this.#hold === undefined) this.#frame ??= requestAnimationFrame(() => this.#show());
    else if (this.#silent) this.#holdFor(FIRST_RENDER_MS);
    this.#silent = false;
  }

  /** Drops the render that is due. Later events, as of an action, are paced again. */
  rest(): void {
    clearTimeout(this.#hold);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#hold = this.#frame = undefined;
    this.#unseen = 0;
  }

  #holdFor(ms: number): void {
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => this.#show(), ms);
  }

  #show(): void {
    const flooded = this.#unseen > FLOOD_EVENTS;
    this.rest();
    if (flooded) this.#holdFor(this.#floodPause);
    const { first, more, most } = FLOOD_PAUSE_MS;
    this.#floodPause = flooded ? Math.min(this.#floodPause + more, most) : first;
    this.#render();
  }
}
