import { expect, test } from "vitest";
import { recordProgram } from "../../src/runtime/node/record.ts";
import { findings, type Finding } from "../../src/trace/findings/index.ts";
import { fold } from "../../src/trace/fold.ts";

/** `expected` lists findings as "id node", with "note" in front of a note. */
type Case = readonly [
  name: string,
  code: string,
  expected: readonly string[],
  evidence?: object,
];

/** `make` takes nodes, as functions or as [function, options], and edges as "a>b a+b>c". */
const PRELUDE = `
import { Annotation, Command, END, entrypoint, interrupt, isGraphInterrupt, MemorySaver, MessagesAnnotation,
  Overwrite, Send, START, StateGraph, task } from "@langchain/langgraph";
import { AIMessage } from "@langchain/core/messages";
import { z } from "zod";
const list = (reducer = (a, b) => a.concat(b)) => Annotation({ reducer, default: () => [] });
const State = Annotation.Root({ log: list(), count: Annotation(), items: Annotation() });
const idle = () => ({});
const next = (s) => ({ count: (s.count ?? 0) + 1 });
const go = (goto, ends = [goto].flat()) => [() => new Command({ goto }), { ends }];
const thread = { configurable: { thread_id: "t" } };
const saved = () => ({ checkpointer: new MemorySaver() });
const resume = (resume) => new Command({ resume });
let label;
function make(nodes, edges = ">a", schema = State) {
  const builder = new StateGraph(schema);
  for (const [name, node] of Object.entries(nodes)) builder.addNode(name, ...[node].flat());
  for (const [from, to] of edges.split(" ").map((edge) => edge.split(">")))
    builder.addEdge(from.includes("+") ? from.split("+") : from || START, to || END);
  const compile = builder.compile.bind(builder);
  builder.compile = (options) => compile({ name: label, ...options });
  return builder;
}
const run = (builder, input = {}, config) => builder.compile().invoke(input, config);
`;

/** Tests many small graphs in one program, since starting a program is what takes the time. */
export function testCases(cases: readonly Case[]): void {
  const blocks = cases.map(
    ([name, code]) => `{ label = ${JSON.stringify(name)}; ${code} }`,
  );
  const program = { "main.ts": PRELUDE + blocks.join("\n") };
  test.each(cases.map((each) => [each[0], each] as const))(
    "%s",
    async (_, each) => {
      const [name, , expected, evidence] = each;
      const trace = fold((await recordProgram(program)).events);
      expect(trace.ending).toEqual({ kind: "finished" });
      const runs = trace.runs.filter(({ graph }) => graph.name === name);
      expect(runs).not.toEqual([]);
      const found = findings({ ...trace, runs });
      expect(found.map(summary)).toEqual(expected);
      if (evidence) expect(found[0]?.evidence).toMatchObject(evidence);
    },
  );
}

function summary({ id, node, severity }: Finding): string {
  return `${severity === "note" ? "note " : ""}${id} ${node.replace("__start__", "START")}`;
}
