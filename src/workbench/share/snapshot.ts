import type { Shared, SharedAction } from "../../learner/share/shared.ts";
import type { Check } from "../../trace/checks/check.ts";
import type { Run, Trace } from "../../trace/model.ts";
import { allRuns } from "../../trace/select.ts";
import { twinGraph, type Deed } from "../actions/action.ts";
import type { Desk } from "../stores/desk.ts";

function fromDeed({ action, trace }: Deed, shown: Trace): SharedAction {
  const indexOf = (run: Run): number => trace.runs.indexOf(run);
  switch (action.kind) {
    case "invoke": {
      const { graph, like, ...rest } = action;
      const { id } = twinGraph(graph, shown) ?? graph;
      return { ...rest, graph: id, like: like && !like.parent ? indexOf(like) : undefined };
    }
    case "resume":
      return { kind: "resume", run: indexOf(action.run), answers: [...action.answers] };
    case "fork": {
      const { step, update } = action;
      return { kind: "fork", run: indexOf(step.run), step: step.index, update };
    }
  }
}

/** The actions that make the same runs as a check's script made. */
function fromCheck({ script = [] }: Check, runs: readonly Run[], shown: Trace): SharedAction[] {
  return runs.flatMap((run, position): SharedAction[] => {
    const [action, index] = [script[position], shown.runs.indexOf(run)];
    if (!action || index < 0) return [];
    if ("resume" in action)
      return [{ kind: "resume", run: index - 1, answers: [...action.resume] }];
    const { invoke: input, recursionLimit, context } = action;
    const first = shown.runs.findIndex(({ thread }) => thread && thread === run.thread);
    const thread = first >= 0 && first < index ? { like: first, sameThread: true } : {};
    return [{ kind: "invoke", graph: run.graph.id, input, recursionLimit, context, ...thread }];
  });
}

function actionsAt({ shown, checker }: Desk): SharedAction[] {
  const { trace, deeds = [] } = shown.value;
  const checked = (checker?.report.value?.verdicts ?? []).flatMap((verdict, index) => {
    const check = checker?.exercise.checks[index];
    return check && "runs" in verdict ? fromCheck(check, verdict.runs, trace) : [];
  });
  return [...checked, ...deeds.map((deed) => fromDeed(deed, trace))];
}

/** The desk as it is now: the editor's files, what was asked of the program, and the step on show. */
export function snapshotOf(desk: Desk): Shared {
  const { trace, run, step } = desk.cursor.position.value;
  const actions = actionsAt(desk);
  return {
    files: desk.draft.program.value,
    actions: actions.length > 0 ? actions : undefined,
    at: run && { run: allRuns(trace).indexOf(run), step: step?.index ?? 0 },
    exercise: desk.example.exercise?.shared,
  };
}
