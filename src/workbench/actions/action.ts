import type { Request, Writer } from "../../engine/request.ts";
import { alike } from "../../trace/alike.ts";
import type { Graph } from "../../trace/events.ts";
import { historyOf, writingStep } from "../../trace/history.ts";
import type { Run, Step, Trace } from "../../trace/model.ts";
import { awaitsAnswer, questionsOf } from "../../trace/questions.ts";
import type { Value } from "../../trace/value.ts";

/** What the learner asks for, in terms of the trace on show. */
export type Action =
  | {
      readonly kind: "invoke";
      readonly graph: Graph;
      readonly input: Value;
      readonly recursionLimit?: number;
      readonly context?: Value;
      /** The run whose context it takes, and with `sameThread` its thread. */
      readonly like?: Run;
      readonly sameThread?: boolean;
    }
  /** One answer for each of `questionsOf(run)`. */
  | { readonly kind: "resume"; readonly run: Run; readonly answers: readonly Value[] }
  | { readonly kind: "fork"; readonly step: Step; readonly update?: Value };

/** What an action needs and another execution lacks. */
export type Mismatch = "graph" | "run" | "step" | "pause";

/** An action with the trace that it speaks of. */
export interface Deed {
  readonly action: Action;
  readonly trace: Trace;
}

/** The request that does a deed in `target`: its own trace, or that of another execution. */
export function requestFor(
  { action, trace }: Deed,
  target: Trace,
  edited: boolean,
): Request | Mismatch {
  const twin = (run: Run): Run | undefined => {
    const found = target.runs[trace.runs.indexOf(run)];
    return found && found.graph === twinGraph(run.graph, target) ? found : undefined;
  };
  if (action.kind === "invoke") {
    const graph = twinGraph(action.graph, target);
    if (!graph) return "graph";
    const like = action.like && twin(action.like);
    const thread = action.sameThread ? like?.thread : undefined;
    if (action.sameThread && thread === undefined) return "run";
    const { input, recursionLimit, context } = action;
    return {
      kind: "invoke",
      graph: graph.id,
      input,
      recursionLimit,
      context,
      thread,
      like: like?.id,
    };
  }
  const run = twin(action.kind === "resume" ? action.run : action.step.run);
  if (!run) return "run";
  if (action.kind === "resume") {
    const answers = awaitsAnswer(target, run) && answersFor(action, run, edited);
    return answers ? { kind: "resume", run: run.id, answers } : "pause";
  }
  const route = ({ steps }: Run): Value =>
    steps.slice(0, action.step.index + 1).map(({ nodes }) => nodes);
  const step = run.steps[action.step.index];
  if (!step?.checkpoint || !alike(route(run), route(action.step.run))) return "step";
  const writers = writersOf(writingStep(historyOf(target, run), step));
  return { kind: "fork", run: run.id, checkpoint: step.checkpoint, update: action.update, writers };
}

/** An edit may have moved a graph among the others, or changed some of its nodes. */
export function twinGraph(graph: Graph, { graphs }: Trace): Graph | undefined {
  const names = ({ nodes }: Graph): string[] => nodes.map(({ name }) => name);
  const inPlace = graphs.slice(graph.id, graph.id + 1);
  return (
    [...inPlace, ...graphs].find(
      (other) => other.name === graph.name && alike(names(other), names(graph)),
    ) ?? inPlace.find((other) => names(other).some((name) => names(graph).includes(name)))
  );
}

/** A payload may hold the time, but edited code that asks something else does not get the answer. */
function answersFor(
  action: Extract<Action, { kind: "resume" }>,
  run: Run,
  edited: boolean,
): Record<string, Value> | undefined {
  const [seen, asked] = [questionsOf(action.run), questionsOf(run)];
  const same =
    seen.length === asked.length &&
    asked.every(
      ({ path, value }, i) =>
        alike(path, seen[i]?.path) && (!edited || alike(value, seen[i]?.value)),
    );
  if (!same) return undefined;
  return Object.fromEntries(asked.map(({ id }, i) => [id, action.answers[i] ?? null]));
}

function writersOf({ merged }: Step): Writer[] {
  return merged
    .filter(({ status }) => status !== "failed")
    .map(({ node, routes }) => ({
      node,
      goto: routes
        .flatMap(({ router, to }) => (router === undefined ? to : []))
        .map(({ node: to, send, payload = null }) =>
          send ? { $: "send", node: to, payload } : to,
        ),
    }));
}
