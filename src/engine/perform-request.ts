import { Command, type Send } from "@langchain/langgraph";
import type { CompiledGraph, Config, RecordedRun, Recorder } from "./recorder/index.ts";
import type { Request, Writer } from "./request.ts";
import { revive } from "./revive.ts";

export type Exports = Readonly<Record<string, unknown>>;

/** Carries out a request through the graph's public methods, as the learner's own code would. */
export async function performRequest(
  request: Request,
  recorder: Recorder,
  exports: Exports,
): Promise<void> {
  if (request.kind === "invoke") return invoke(request, recorder, exports);
  const run = recorder.runs[request.run];
  if (!run) throw new RangeError(`The program has no run ${request.run}.`);
  if (request.kind === "resume") {
    const answers = Object.entries(request.answers).map(([id, answer]) => [id, revive(answer)]);
    const input = answers.length > 0 ? new Command({ resume: Object.fromEntries(answers) }) : null;
    await run.graph.invoke(input, continuing(run));
    return;
  }
  let config = continuing(run, { checkpoint_id: request.checkpoint, checkpoint_ns: "" });
  if (request.update !== undefined) {
    const forked = await edit(run.graph, config, revive(request.update), request.writers);
    config = continuing(run, forked.configurable);
  }
  await run.graph.invoke(null, config);
}

/** Left to itself, `updateState` cannot tell who wrote a parallel step, and forgets a goto. */
function edit(
  graph: CompiledGraph,
  config: Config,
  update: unknown,
  writers: readonly Writer[] = [],
): Promise<Config> {
  const [first] = writers;
  if (!first) return graph.updateState(config, update);
  const as = ({ node, goto }: Writer, values: unknown): { values: unknown; asNode: string } => ({
    asNode: node,
    values:
      goto.length === 0
        ? values
        : new Command({
            update: values as Record<string, unknown>,
            goto: goto.map(revive) as (string | Send)[],
          }),
  });
  const supersteps = [{ updates: [as(first, update)] }];
  // A router sees only its own task's writes, so the others follow once the edit is in the state.
  if (writers.length > 1) supersteps.push({ updates: writers.map((writer) => as(writer, {})) });
  return graph.bulkUpdateState(config, supersteps);
}

function unusedThread({ runs }: Recorder): string {
  const used = new Set(runs.map(({ config }) => config.configurable?.thread_id));
  let number = runs.length + 1;
  while (used.has(`thread-${number}`)) number++;
  return `thread-${number}`;
}

async function invoke(
  request: Extract<Request, { kind: "invoke" }>,
  recorder: Recorder,
  exports: Exports,
): Promise<void> {
  const { graph: name, recursionLimit } = request;
  const graph = (typeof name === "number" ? recorder.graphs[name] : exports[name]) as
    CompiledGraph | undefined;
  if (!graph?.lg_is_pregel) throw new TypeError(`The program has no compiled graph "${name}".`);
  // The graph may need the context that the program gave it, and may have a preset limit.
  const earlier =
    recorder.runs[request.like ?? -1] ??
    recorder.runs.find(
      (run) => run.graph.nodes === graph.nodes && !run.config.configurable?.__pregel_task_id,
    );
  const thread = request.thread ?? unusedThread(recorder);
  const configurable = graph.checkpointer ? { thread_id: thread } : {};
  await graph.invoke(revive(request.input), {
    context: request.context === undefined ? earlier?.config.context : revive(request.context),
    configurable: { ...(earlier && continuing(earlier).configurable), ...configurable },
    ...(recursionLimit === undefined ? {} : { recursionLimit }),
  });
}

/** The config of a run, pointed at its thread's latest checkpoint unless `position` names one. */
function continuing({ config }: RecordedRun, position?: Config["configurable"]): Config {
  const own = Object.entries(config.configurable ?? {}).filter(([key]) => key !== "checkpoint_id");
  return {
    recursionLimit: config.recursionLimit,
    context: config.context,
    configurable: { ...Object.fromEntries(own), ...position },
  };
}
