import { hasRandomId } from "../../trace/alike.ts";
import type { Run, Trace } from "../../trace/model.ts";
import type { Value } from "../../trace/value.ts";
import { entriesOf, isList, isTagged } from "../../trace/value.ts";

/** What is compared of a trace, by the name under which a difference is declared. */
type Facts = Map<string, string[]>;

const LANGGRAPH_ERROR = /^(Graph\w+|InvalidUpdate|EmptyInput)Error$/;

/** Leaves out what always differs: random ids, `undefined`, key order, a tool call's `type`. */
function neutral(value: Value | undefined): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return value.map(neutral);
  if (isTagged(value) && value.$ === "undefined") return undefined;
  if (isTagged(value) && value.$ === "instance") return neutral(value.fields);
  const fields = Object.entries(value as Record<string, Value>)
    .filter(([key, field]) => !(key === "id" && hasRandomId(String(field))))
    .filter(([key, field]) => !(key === "type" && field === "tool_call"))
    .sort(([a], [b]) => a.localeCompare(b));
  return Object.fromEntries(fields.map(([key, field]) => [key, neutral(field)]));
}

/** Each language has its own general errors, so only LangGraph's are compared by name. */
function outcomeOf({ outcome }: Run): string | undefined {
  if (outcome?.kind !== "failed") return outcome?.kind;
  return LANGGRAPH_ERROR.test(outcome.error.name) ? outcome.error.name : "failed";
}

function noteRun(run: Run, name: string, note: (fact: string, text: unknown) => void): void {
  note(`${name} steps`, run.steps.map(({ nodes }) => nodes.join(", ")).join(" > "));
  note(`${name} outcome`, outcomeOf(run));
  for (const { index, after, tasks } of run.steps) {
    const isState = typeof after === "object" && after && !isList(after) && !isTagged(after);
    const keys = isState ? entriesOf(after) : [["result", after] as const];
    for (const [key, value] of keys) {
      const text = JSON.stringify(neutral(value));
      if (text) note(`key ${key}`, `${name}, step ${index}: ${text}`);
    }
    for (const task of tasks.toSorted((a, b) => a.node.localeCompare(b.node))) {
      for (const { value } of task.interrupts) {
        note(`${name} interrupts`, JSON.stringify(neutral(value)));
      }
      for (const inner of task.subgraphRuns) noteRun(inner, name, note);
    }
  }
}

function factsOf({ runs, ending }: Trace): Facts {
  const facts: Facts = new Map([["ending", [String(ending?.kind)]]]);
  const note = (fact: string, text: unknown): void =>
    void facts.set(fact, [...(facts.get(fact) ?? []), String(text)]);
  runs.forEach((run, index) => noteRun(run, `run ${index + 1}`, note));
  return facts;
}

/** Where two traces part, such as "run 2 steps" or "key status", each with its first instance. */
export function differencesBetween(a: Trace, b: Trace): Record<string, (string | undefined)[]> {
  const [ours, theirs] = [factsOf(a), factsOf(b)];
  const found = [...new Set([...ours.keys(), ...theirs.keys()])].sort().flatMap((fact) => {
    const [left = [], right = []] = [ours.get(fact), theirs.get(fact)];
    const longer = left.length > right.length ? left : right;
    const at = longer.findIndex((_, index) => left[index] !== right[index]);
    return at < 0 ? [] : [[fact, [left[at], right[at]]] as const];
  });
  return Object.fromEntries(found.map(([fact, pair]) => [fact, [...pair]]));
}
