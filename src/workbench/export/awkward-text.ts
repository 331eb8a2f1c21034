/** For tests: text that is markup, or is not allowed, in one of the exported formats. */
export const AWKWARD_TEXT = [
  `say "hi" 'there'`,
  "a|b",
  "a\\|b\\",
  "`code` ``x``",
  "two\nlines\r",
  "<script>alert(1)</script>",
  "]]> &amp; -->",
  "%% note %%{init}%%",
  "nul\u0000 esc\u001b \ud800",
  "end",
  "direction TB",
  "**b** _i_ [l](u) $$x$$",
  "#35; fa:fa-user",
  " www.example.com ",
  "查询，订单",
];

/** A program with a node, a router's label, a state key and a value for each of them. */
export const AWKWARD_PROGRAM = {
  "main.ts": `
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";

const texts = ${JSON.stringify(AWKWARD_TEXT)};
// LangGraph keeps these two characters out of a node's name.
const names = texts.map((text) => text.replace(/[|:]/g, "/"));
const keys = texts.map((text) => "k" + text);
const graph = new StateGraph(Annotation.Root(Object.fromEntries(keys.map((key) => [key, Annotation()]))));
names.forEach((name, i) => graph.addNode(name, () => ({ [keys[i]]: texts[i] })));
names.forEach((name, i) => graph.addConditionalEdges(name, () => texts[i], { [texts[i]]: names[i + 1] ?? END }));
await graph.addEdge(START, names[0]).compile().invoke({});
`,
};
