import type { TraceEvent } from "../trace/events.ts";
import { LIMITS } from "../trace/limits.ts";

const FLUSH_EVERY_MS = 16;

/** After these the learner's code takes over, and it may never give the thread back. */
const URGENT = new Set<TraceEvent["type"]>(["step", "task", "retry", "end", "output", "exit"]);

/** After this many quick steps, a message for each would cost as much as the step. */
const QUICK_STEPS_SENT_SINGLY = 300;
/** A loop that races for this long is drawn only a few times a second. */
const LONG_RACE = { quickSteps: 2000, flushEveryMs: 100 };

/** Sends events on in batches, each a JSON list, and holds the console to its limit. */
export class EventWriter {
  readonly #send: (batch: string) => void;
  readonly #later: (flush: () => void) => void;
  #batch: TraceEvent[] = [];
  #flushedAt = 0;
  #flushIsDue = false;
  #lines = 0;
  #dropped = 0;
  #droppedSent = 0;
  #pieces = 0;
  #quickSteps = 0;
  #steppedAt = 0;

  /** `later` calls back soon, without keeping the program alive. */
  constructor(send: (batch: string) => void, later: (flush: () => void) => void) {
    this.#send = send;
    this.#later = later;
  }

  emit(event: TraceEvent): void {
    if (event.type === "exit") this.#countDropped();
    this.#batch.push(event);
    if (URGENT.has(event.type) && !this.#floods(event)) this.#flush();
    else this.#flushSoon();
  }

  print(stream: "stdout" | "stderr", text: string): void {
    let end = 0;
    while (end < text.length && this.#lines < LIMITS.consoleLines) {
      const lineEnd = text.indexOf("\n", end) + 1;
      if (lineEnd > 0) this.#lines++;
      end = lineEnd || text.length;
    }
    if (end > 0) this.emit({ type: "output", stream, text: text.slice(0, end) });
    if (end === text.length) return;
    this.#dropped += text.slice(end).split("\n").length - 1;
    this.#flushSoon();
  }

  /** Neither a line written in endless pieces nor a racing loop may flood the page with messages. */
  #floods({ type }: TraceEvent): boolean {
    if (type === "output") return ++this.#pieces > LIMITS.consoleLines;
    if (type !== "step") return false;
    const now = performance.now();
    const quick = now - this.#steppedAt < FLUSH_EVERY_MS;
    this.#steppedAt = now;
    return quick && ++this.#quickSteps > QUICK_STEPS_SENT_SINGLY;
  }

  /** A graph with no real I/O never leaves the microtask queue, so a timer alone would not do. */
  #flushSoon(): void {
    const every = this.#quickSteps > LONG_RACE.quickSteps ? LONG_RACE.flushEveryMs : FLUSH_EVERY_MS;
    if (performance.now() - this.#flushedAt > every) return this.#flush();
    if (this.#flushIsDue) return;
    this.#flushIsDue = true;
    this.#later(() => {
      this.#flushIsDue = false;
      this.#flush();
    });
  }

  #countDropped(): void {
    if (this.#dropped === this.#droppedSent) return;
    this.#batch.push({ type: "dropped", lines: (this.#droppedSent = this.#dropped) });
  }

  #flush(): void {
    this.#countDropped();
    const batch = this.#batch;
    this.#batch = [];
    if (batch.length > 0) this.#send(JSON.stringify(batch));
    this.#flushedAt = performance.now();
  }
}
