import { getConfig, StateGraph } from "@langchain/langgraph";
import { Pregel } from "@langchain/langgraph/pregel";
import type { Location, Outcome } from "../../trace/events.ts";
import { capture } from "../capture.ts";
import { RecorderContext, type Reporter } from "./context.ts";
import { ForkPoints } from "./fork-points.ts";
import { watchCompiledGraphs } from "./graph-hooks.ts";
import type { Builder, CompiledGraph, Config, NodeSpec } from "./internals.ts";
import { describeConfig } from "./run-config.ts";
import { RunRecorder } from "./run-recorder.ts";
import { describeGraph } from "./topology.ts";

export type { CompiledGraph, Config, Reporter };

export interface RecordedRun {
  readonly graph: CompiledGraph;
  readonly config: Config;
}

/**
 * Turns what LangGraph does into trace events, by passive hooks. Wrapping the public stream instead
 * would change programs: it drops queued chunks when a node throws, and reorders their logs.
 */
export class Recorder {
  /** The live graphs and runs by their ids in the trace, for requests from the page. */
  readonly graphs: CompiledGraph[] = [];
  readonly runs: RecordedRun[] = [];
  readonly #context: RecorderContext;
  readonly #forkPoints: ForkPoints;
  readonly #locations = new WeakMap<NodeSpec, Location | undefined>();

  /** Hooks the engine for good, so make only one. */
  constructor(reporter: Reporter) {
    this.#context = new RecorderContext(reporter);
    this.#forkPoints = new ForkPoints(this.#context);
    watchCompiledGraphs(this.#context);
    this.#watchBuilders();
    this.#watchRuns();
  }

  /** Forgets what was recorded, so that ids start again after a warm-up or an earlier program. */
  reset(): void {
    this.graphs.length = this.runs.length = 0;
    this.#context.tasks.clear();
    this.#forkPoints.reset();
  }

  /** Tells the task that is executing, if one is, what it has just printed. */
  printed(text: string): void {
    this.#context.safely(() => this.#context.taskOf(getConfig() as Config)?.printed(text));
  }

  #watchBuilders(): void {
    const prototype = StateGraph.prototype as unknown as Builder;
    this.#context.watch(prototype, "addNode", {
      after: (builder) => {
        const location = this.#context.reporter.caller();
        for (const spec of Object.values(builder.nodes)) {
          if (!this.#locations.has(spec)) this.#locations.set(spec, location);
        }
      },
    });
    this.#context.watch(prototype, "compile", {
      after: (_, graph, options) => this.#idOf(graph, options && Object.keys(options)),
    });
  }

  #idOf(graph: CompiledGraph, compileKeys?: string[]): number {
    // `withConfig` makes a copy of a graph that shares its nodes.
    const known = this.graphs.findLastIndex(({ nodes }) => nodes === graph.nodes);
    if (known >= 0) return known;
    const shape = describeGraph(graph, {
      locationOf: (spec) => this.#locations.get(spec),
      idOf: (subgraph) => this.#idOf(subgraph),
    });
    const id = this.graphs.push(graph) - 1;
    this.#context.reporter.emit({ type: "graph", graph: { id, ...shape, compileKeys } });
    return id;
  }

  #watchRuns(): void {
    const prototype = Pregel.prototype as unknown as CompiledGraph;
    const iterate = prototype._streamIterator;
    const record = this.#recordRun.bind(this);
    const context = this.#context;
    prototype._streamIterator = function (this: CompiledGraph, input, config = {}) {
      // Each run goes through its own view of the graph, so that concurrent runs keep their hooks.
      const view = Object.create(this) as CompiledGraph;
      const chunks = iterate.call(view, input, config);
      context.safely(() => record({ graph: this, config }, input, view, chunks));
      return chunks;
    };
  }

  #recordRun(live: RecordedRun, input: unknown, view: CompiledGraph, chunks: AsyncGenerator): void {
    const context = this.#context;
    const { reporter } = context;
    const graph = this.#idOf(live.graph);
    const run = this.runs.push(live) - 1;
    const parent = context.taskOf(live.config)?.place;
    const settings = {
      ...describeConfig(live.graph, live.config),
      from: this.#forkPoints.take(live.config),
    };
    reporter.emit({ type: "run", run, graph, parent, input: capture(input), ...settings });

    const end = (outcome: Outcome): void => reporter.emit({ type: "end", run, outcome });
    let loopError: unknown;
    context.watch(view, "_runLoop", {
      before: (_, { loop, runner }) => {
        const recorder = new RunRecorder(run, loop, runner, context);
        context.watch(loop, "finishAndHandleError", {
          after: (_loop, _result, error) => end(recorder.end((loopError = error))),
        });
      },
    });
    // Refused input and a checkpoint that cannot be saved fail a run outside its loop.
    context.watch(chunks as { next(): Promise<unknown> }, "next", {
      after: (_, chunk) =>
        context.onSettled(chunk, undefined, (error) => {
          if (error !== loopError) end({ kind: "failed", error: reporter.describe(error) });
        }),
    });
  }
}
