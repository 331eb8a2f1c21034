/** One small program for each kind of graph that must be drawn well. For tests. */
const PRELUDE = `
import { Annotation, Command, END, MemorySaver, Send, START, StateGraph } from "@langchain/langgraph";
import { entrypoint, interrupt, task } from "@langchain/langgraph";
const State = Annotation.Root({
  rounds: Annotation(),
  verdict: Annotation(),
  notes: Annotation({ reducer: (a, b) => a.concat(b), default: () => [] }),
});
const note = (_, config) => ({ notes: [config.metadata.langgraph_node] });
const count = (state) => ({ rounds: state.rounds + 1 });
const nodes = (...names) => names.reduce((g, name) => g.addNode(name, note), new StateGraph(State));
`;

const invoked = (builder: string, options = ""): string => `${PRELUDE}
await ${builder}.compile({ checkpointer: new MemorySaver(), ${options} })
  .invoke({ rounds: 0 }, { configurable: { thread_id: "1" } });`;

export const SAMPLE_PROGRAMS = {
  branch: invoked(`nodes("lookup_order", "compose_answer", "cannot_answer")
    .addEdge(START, "lookup_order")
    .addConditionalEdges("lookup_order", () => "found",
      { found: "compose_answer", missing: "cannot_answer", error: "cannot_answer" })
    .addEdge("compose_answer", END).addEdge("cannot_answer", END)`),
  loop: invoked(`nodes("check").addNode("search", count)
    .addEdge(START, "search").addEdge("search", "check")
    .addConditionalEdges("check", (s) => (s.rounds < 2 ? "again" : "finish"), { again: "search", finish: END })`),
  command: invoked(`nodes().addNode("generate_joke", count)
    .addNode("judge_joke", (s) => new Command({ goto: s.rounds < 2 ? "generate_joke" : END }),
      { ends: ["generate_joke", END] })
    .addEdge(START, "generate_joke").addEdge("generate_joke", "judge_joke")`),
  send: invoked(`nodes("dispatch", "check_text", "check_image", "report").addEdge(START, "dispatch")
    .addConditionalEdges("dispatch",
      () => ["check_text", "check_text", "check_text", "check_image"].map((to) => new Send(to, {})),
      ["check_text", "check_image"])
    .addEdge("check_text", "report").addEdge("check_image", "report").addEdge("report", END)`),
  join: invoked(`nodes("boil", "grind", "brew", "serve")
    .addEdge(START, "boil").addEdge(START, "grind").addEdge("grind", "brew")
    .addEdge(["boil", "brew"], "serve").addEdge("serve", END)`),
  deferred: invoked(`nodes("boil", "grind", "brew").addNode("serve", note, { defer: true })
    .addEdge(START, "boil").addEdge(START, "grind").addEdge("grind", "brew")
    .addEdge("boil", "serve").addEdge("brew", "serve").addEdge("serve", END)`),
  tools: invoked(`nodes("tool_agent").addNode("tool_executor", count).addEdge(START, "tool_agent")
    .addConditionalEdges("tool_agent", (s) => (s.rounds < 2 ? "tools" : "done"), { tools: "tool_executor", done: END })
    .addEdge("tool_executor", "tool_agent")`),
  supervisor: invoked(`nodes("research", "write", "review")
    .addNode("supervisor", (s) => new Command({ update: count(s), goto: ["research", "write"][s.rounds] ?? END }),
      { ends: ["research", "write", "review", END] })
    .addEdge(START, "supervisor")
    .addEdge("research", "supervisor").addEdge("write", "supervisor").addEdge("review", "supervisor")`),
  unmapped: invoked(`nodes("detect", "refund", "delay", "other").addEdge(START, "detect")
    .addConditionalEdges("detect", () => "refund")
    .addEdge("refund", END).addEdge("delay", END).addEdge("other", END)`),
  selfLoop: invoked(`nodes().addNode("poll", count).addEdge(START, "poll")
    .addConditionalEdges("poll", (s) => (s.rounds < 3 ? "wait" : "ready"), { wait: "poll", ready: END })`),
  paused: invoked(`nodes("write_draft", "check", "publish").addNode("search", count)
    .addNode("review", () => ({ verdict: interrupt("Publish?") }))
    .addEdge(START, "search").addEdge("search", "write_draft").addEdge("write_draft", "check")
    .addConditionalEdges("check", (s) => (s.rounds < 3 ? "more" : "enough"), { more: "search", enough: "review" })
    .addConditionalEdges("review", (s) => s.verdict, { approve: "publish", revise: "write_draft", reject: END })
    .addEdge("publish", END)`),
  breakpoint: invoked(
    `nodes("draft", "publish").addEdge(START, "draft").addEdge("draft", "publish").addEdge("publish", END)`,
    `interruptBefore: ["publish"]`,
  ),
  failed: invoked(`nodes("<b>查询订单</b>", "a_node_with_a_name_too_long_for_any_picture")
    .addNode("调用支付接口", () => { throw new Error("down"); })
    .addEdge(START, "<b>查询订单</b>").addEdge("<b>查询订单</b>", "调用支付接口")
    .addEdge("调用支付接口", "a_node_with_a_name_too_long_for_any_picture")`),
  functional: `${PRELUDE}
    const search = task("search", (topic) => topic);
    const summarise = task("summarise", (found) => found.join());
    await entrypoint("research", async (topics) => summarise(await Promise.all(topics.map((t) => search(t)))))
      .invoke(["a", "b", "c"]);`,
  large: invoked(`Array.from({ length: 40 }, (_, i) => i).reduce(
    (g, i) => (i < 35 ? g : g.addEdge("n" + i, END)).addEdge(i < 5 ? START : "n" + (i - 5 - (i % 7 ? 0 : i % 5)), "n" + i),
    nodes(...Array.from({ length: 40 }, (_, i) => "n" + i)))`),
};
