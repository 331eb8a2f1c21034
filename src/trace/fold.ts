import type { Ending, EventOf, Graph, TraceEvent } from "./events.ts";
import { FoldedRun } from "./folded-run.ts";
import { LIMITS } from "./limits.ts";
import type { ConsoleLine, Run, Step, Trace } from "./model.ts";

/** Folds events into a trace as they arrive. Runs and steps keep their identity and grow in place. */
export class TraceFolder {
  /** Everything folded so far, for storing the trace. */
  readonly events: TraceEvent[] = [];
  readonly #graphs: Graph[] = [];
  readonly #runs: Run[] = [];
  readonly #runsById = new Map<number, FoldedRun>();
  readonly #stepsByCheckpoint = new Map<string, Step>();
  readonly #console: ConsoleLine[] = [];
  #lineIsOpen = false;
  #droppedLines = 0;
  #ending?: Ending;

  /** Returns a new `Trace` object each time, so a view can tell that something changed. */
  add(events: readonly TraceEvent[]): Trace {
    for (const event of events) {
      this.events.push(event);
      this.#apply(event);
    }
    return {
      events: this.events,
      graphs: this.#graphs,
      runs: this.#runs,
      console: this.#console,
      droppedLines: this.#droppedLines,
      ending: this.#ending,
    };
  }

  #apply(event: TraceEvent): void {
    this.#ending = event.type === "exit" ? event.ending : undefined;
    if (event.type === "graph") this.#graphs.push(event.graph);
    else if (event.type === "run") this.#startRun(event);
    else if (event.type === "output") this.#print(event);
    else if (event.type === "dropped") this.#droppedLines = event.lines;
    else if (event.type !== "exit") this.#runsById.get(event.run)?.apply(event);
    if (event.type === "commit" || event.type === "restore") this.#linkCheckpoint(event);
  }

  #linkCheckpoint({ type, run: id, checkpoint }: EventOf<"commit" | "restore">): void {
    const run = this.#runsById.get(id);
    const step = run?.steps.at(-1);
    if (!run || !step || checkpoint === undefined) return;
    if (type === "commit") this.#stepsByCheckpoint.set(checkpoint, step);
    else run.restoredFrom = this.#stepsByCheckpoint.get(checkpoint);
  }

  #startRun(event: EventOf<"run">): void {
    const graph = this.#graphs[event.graph];
    if (!graph) return;
    const parent =
      event.parent && this.#runsById.get(event.parent.run)?.currentTask(event.parent.task);
    const run = new FoldedRun(event, graph, parent);
    this.#runsById.set(run.id, run);
    (parent?.subgraphRuns ?? this.#runs).push(run);
  }

  #print({ stream, text }: EventOf<"output">): void {
    if (text === "") return;
    const continues = this.#lineIsOpen && this.#console.at(-1)?.stream === stream;
    const start = continues ? (this.#console.pop()?.text ?? "") : "";
    const lines = text.replace(/\n$/, "").split("\n", LIMITS.consoleLines - this.#console.length);
    this.#console.push(...lines.map((line, i) => ({ stream, text: i ? line : start + line })));
    this.#lineIsOpen = !text.endsWith("\n");
  }
}

export function fold(events: readonly TraceEvent[]): Trace {
  return new TraceFolder().add(events);
}
