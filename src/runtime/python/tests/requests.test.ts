import { expect, test } from "vitest";
import { checks } from "../../../../content/lessons/3-branches-and-loops/11-evidence-loop/exercises/01-poll-the-courier/checks.ts";
import { stepBudget } from "../../../trace/explain/step-budget.ts";
import { gradeToEnd } from "../../grade-to-end.ts";
import { startInCPython } from "../native.ts";
import { describePython, fixture, tracePython } from "./support.ts";

const REFUND = `
import operator
from typing import Annotated, TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt

class State(TypedDict):
    amount: int
    log: Annotated[list[str], operator.add]

def make(review, **options):
    return (
        StateGraph(State)
        .add_node("triage", lambda state: Command(goto=["review", Send("note", "seen")]))
        .add_node("note", lambda text: {"log": [text]})
        .add_node("review", review)
        .add_node("pay", lambda state: {"log": [f"paid {state['amount']}"]})
        .add_edge(START, "triage")
        .add_edge("review", "pay")
        .compile(checkpointer=InMemorySaver(), **options)
    )

def review(state):
    print("asking")
    return {"log": [interrupt("Pay?")]}

async def review_async(state):
    return review(state)

plain, awaited = make(review), make(review_async)
stopping = make(lambda state: {}, interrupt_before=["pay"])
`;

const invoke = (graph) => ({ kind: "invoke", graph, input: { amount: 5 } });
const resume = ({ runs }) => {
  const { id, outcome } = runs.at(-1);
  const answers = Object.fromEntries(outcome.interrupts.map((each) => [each.id, "yes"]));
  return { kind: "resume", run: id, answers };
};
const fork = (first, step, edit) => (trace) => {
  const run = trace.runs[first];
  return { kind: "fork", run: run.id, checkpoint: run.steps[step].checkpoint, ...edit };
};
const EDIT = {
  update: { amount: 9 },
  writers: [{ node: "triage", goto: ["review", { $: "send", node: "note", payload: "again" }] }],
};

describePython("requests to a Python program", () => {
  test("invoke, resume, replay and fork, in sync and async graphs", async () => {
    const script = (graph, first) => [
      invoke(graph),
      resume,
      fork(first, 1),
      fork(first, 1, EDIT),
      resume,
    ];
    const requests = [...script("plain", 0), ...script("awaited", 5), invoke("stopping"), resume];
    const { runs, ending } = await tracePython({ "main.py": REFUND }, [
      ...requests,
      invoke("graph"),
    ]);

    for (const [paused, resumed, replayed, forked, last] of [runs, runs.slice(5)]) {
      expect(paused.outcome).toMatchObject({ interrupts: [{ value: "Pay?" }], next: ["review"] });
      expect(resumed.restoredFrom).toBe(paused.steps[1]);
      expect(resumed.steps[1].tasks).toMatchObject([
        { node: "note", status: "reused" },
        { node: "review", status: "done", answers: ["yes"], printed: "asking" },
      ]);
      expect(resumed.steps.at(-1).after).toEqual({ amount: 5, log: ["yes", "seen", "paid 5"] });
      expect([replayed.from, forked.from]).toEqual(Array(2).fill(paused.steps[1].checkpoint));
      expect(replayed.outcome.kind).toBe("paused");
      expect(last.steps.at(-1).after).toEqual({ amount: 9, log: ["yes", "again", "paid 9"] });
    }
    expect(runs[10].outcome).toEqual({ kind: "paused", interrupts: [], next: ["pay"] });
    expect(runs[11].steps.map(({ nodes }) => nodes)).toEqual([[], ["pay"]]);
    expect(ending.error.message).toBe('The program has no compiled graph "graph".');
  });

  test("the step budget names the least limit that lets a run finish", async () => {
    const main = `${REFUND}
from contextlib import suppress
from langgraph.errors import GraphRecursionError

builder = StateGraph(State).add_sequence([("ask", review), *((name, lambda _: {}) for name in "abc")])
graph = builder.add_edge(START, "ask").compile(checkpointer=InMemorySaver())
for limit in (2, 3):
    for update in (None, {"amount": 1}):
        config = {"configurable": {"thread_id": f"{limit} {update}"}}
        graph.invoke({}, config)
        with suppress(GraphRecursionError):
            graph.invoke(Command(resume="yes", update=update), {**config, "recursion_limit": limit})
`;
    const runs = (await tracePython({ "main.py": main })).runs.filter(({ resumed }) => resumed);
    expect(runs.map(({ outcome }) => outcome.kind)).toEqual([
      "failed",
      "failed",
      "finished",
      "finished",
    ]);
    expect(runs.map(({ steps }) => stepBudget(steps.at(-1)).needed)).toEqual([3, 3, 3, 3]);
  });

  test.each([
    ["passes a solution", ">=", ["passed", "passed", "passed", "passed"]],
    ["fails one poll too many", ">", ["passed", "passed", "failed", "passed"]],
  ])("the evidence loop's exercise %s", async (_, comparison, expected) => {
    const program = { "main.py": fixture("tracking.py").replace(">=", comparison) };
    const { verdicts } = await gradeToEnd(startInCPython.bind(null, program), checks);
    expect(verdicts.map(({ kind }) => kind)).toEqual(expected);
  });
});
