import type { GraphEdge } from "../events.ts";
import type { Run, Step, Task } from "../model.ts";
import { displayName } from "../names.ts";
import {
  chunksOf,
  interruptsOf,
  outcomeOf,
  pathOf,
  resultOf,
  stepsInPath,
  stepsOf,
} from "../run-summary.ts";
import { findStep } from "../select.ts";
import { tasksThatRan } from "../tasks-that-ran.ts";
import { fieldOf, fieldsFrom, type Value } from "../value.ts";
import type { Expectation } from "./check.ts";
import type { Pattern } from "./pattern.ts";

export type Subject =
  | "path"
  | "outcome"
  | "state"
  | "update"
  | "input"
  | "router"
  | "goto"
  | "send"
  | "retries"
  | "subgraphs"
  | "visits"
  | "result"
  | "interrupts"
  | "custom"
  | "call"
  | "edge"
  | "finding"
  | "runs"
  | "printed"
  /** The named node did not run that many times. */
  | "reached";

/** One thing that an expectation says, beside what the trace shows. */
export interface Observation {
  readonly subject: Subject;
  /** The state key, node or setting in question. */
  readonly name?: string;
  /** The kind of edge in question, if only one will do. */
  readonly edgeKind?: GraphEdge["kind"];
  readonly expected: Pattern;
  readonly actual: Value | undefined;
  readonly step?: Step;
}

function observePath(run: Run, path: string): Observation {
  const expected = stepsInPath(path);
  const parting = stepsOf(run).findIndex((nodes, i) => nodes !== expected[i]);
  const step = run.steps.at(parting < 0 ? -1 : parting + 1);
  return { subject: "path", expected: expected.join(" > "), actual: pathOf(run), step };
}

type AboutNode = Extract<Expectation, { node: string }>;

function observeNode(tasks: readonly Task[], about: AboutNode): Omit<Observation, "step"> {
  const each = (read: (task: Task) => Value): Value =>
    tasks.length === 1 && tasks[0] ? read(tasks[0]) : tasks.map(read);
  if ("update" in about)
    return { subject: "update", expected: about.update, actual: each((t) => t.update) };
  if ("input" in about)
    return { subject: "input", expected: about.input, actual: each((t) => t.input) };
  if ("retries" in about) {
    return { subject: "retries", expected: about.retries, actual: each((t) => t.retries.length) };
  }
  if ("subgraphs" in about) {
    const actual = tasks.flatMap(({ subgraphRuns }) => subgraphRuns.map(pathOf));
    return { subject: "subgraphs", expected: about.subgraphs, actual };
  }
  const actual = tasks
    .flatMap(({ routes }) => routes)
    .flatMap(({ router, to }) =>
      to.filter(
        ({ send }) => about.via === (send ? "send" : router === undefined ? "goto" : "router"),
      ),
    );
  return { subject: about.via, expected: about.to, actual: actual.map(({ node }) => node) };
}

function observeStep(
  run: Run,
  about: AboutNode | Extract<Expectation, { state: unknown }>,
): Observation[] {
  const { node, visit = 1 } = about;
  const step = node === undefined ? run.steps.at(-1) : findStep(run, node, visit);
  if (!step && node !== undefined) {
    const actual = run.steps.filter(({ tasks }) => tasks.some((task) => task.node === node)).length;
    return [{ subject: "reached", name: node, expected: visit, actual, step: run.steps.at(-1) }];
  }
  if ("state" in about) {
    return Object.entries(about.state).map(([name, expected]) => ({
      subject: "state",
      name,
      expected,
      actual: fieldOf(step?.after, name),
      step,
    }));
  }
  const tasks = step?.merged.filter((task) => task.node === node) ?? [];
  return [{ ...observeNode(tasks, about), name: node, step }];
}

/** Reads from a run what an expectation is about. */
export function observe(
  run: Run,
  about: Exclude<Expectation, { runs: unknown } | { printed: unknown } | { noFinding: unknown }>,
): Observation[] {
  const step = run.steps.at(-1);
  const one = (subject: Subject, expected: Pattern, actual: Value | undefined): Observation[] => [
    { subject, expected, actual, step },
  ];
  if ("path" in about) return [observePath(run, about.path)];
  if ("outcome" in about) return one("outcome", about.outcome, outcomeOf(run));
  if ("custom" in about) return one("custom", about.custom, chunksOf(run, "custom"));
  if ("result" in about) return one("result", about.result, resultOf(run));
  if ("interrupts" in about) {
    return one(
      "interrupts",
      about.interrupts,
      interruptsOf(run).map(({ value }) => value),
    );
  }
  if ("visits" in about) {
    const ran = tasksThatRan(run);
    return Object.entries(about.visits).map(([name, expected]) => {
      const visits = ran.filter(({ node }) => node === name);
      return {
        subject: "visits",
        name,
        expected,
        actual: visits.length,
        step: visits[expected]?.step ?? step,
      };
    });
  }
  if ("call" in about) {
    const { input, thread = null, recursionLimit, streamModes, resumed } = run;
    const call = fieldsFrom(
      Object.entries({ input, thread, recursionLimit, streamModes, resumed }),
    );
    return Object.entries(about.call).map(([name, expected]) => ({
      subject: "call",
      name,
      expected,
      actual: fieldOf(call, name),
      step: run.steps[0],
    }));
  }
  if ("edge" in about) {
    const { from, to, kind } = about.edge;
    const actual = run.graph.edges.some(
      (e) => e.from === from && e.to === to && (kind ?? e.kind) === e.kind,
    );
    const name = `${displayName(from)} → ${displayName(to)}`;
    return [{ subject: "edge", name, edgeKind: kind, expected: !about.absent, actual, step }];
  }
  return observeStep(run, about);
}
