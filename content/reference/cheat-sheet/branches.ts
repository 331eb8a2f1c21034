import {
  Command,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Work = new StateSchema({
  amount: z.number(),
  pages: z.array(z.string()),
  done: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Work.State;

const does = (what: string) => () => ({ done: [what] });
const [review, pay] = [does("reviewed"), does("paid")];
const [pack, label, ship] = [does("packed"), does("labelled"), does("shipped")];
const report = does("reported");

// #region command
function triage({ amount }: State) {
  return new Command({
    update: { done: ["triaged"] },
    goto: amount > 100 ? "review" : "pay",
  });
}

const claims = new StateGraph(Work)
  .addNode("triage", triage, { ends: ["review", "pay"] })
  // #endregion
  .addNode("review", review)
  .addNode("pay", pay)
  .addEdge(START, "triage")
  .compile();

const parcels = new StateGraph(Work)
  .addNode("pack", pack)
  .addNode("label", label)
  .addNode("ship", ship)
  // #region joins
  .addEdge(START, "pack") // both run in one step
  .addEdge(START, "label")
  .addEdge(["pack", "label"], "ship") // waits for both
  .addNode("report", report, { defer: true }) // runs last
  .addEdge("pack", "report")
  // #endregion
  .compile();

// #region send
function eachPage({ pages }: State) {
  return pages.map((page) => new Send("check", { page }));
}

function check({ page }: { page: string }) {
  return { done: [page] }; // a key with a reducer
}

const audit = new StateGraph(Work)
  .addNode("check", check)
  .addConditionalEdges(START, eachPage, ["check"])
  .compile();
// #endregion

// #region subgraph
function escalate() {
  return new Command({
    goto: "review",
    graph: Command.PARENT,
  });
}

const inner = new StateGraph(Work)
  .addNode("escalate", escalate)
  .addEdge(START, "escalate")
  .compile();

const outer = new StateGraph(Work)
  .addNode("desk", inner, { ends: ["review"] })
  // #endregion
  .addNode("review", review)
  .addEdge(START, "desk")
  .compile();

const input = { amount: 900, pages: ["home", "pricing"] };
for (const graph of [claims, parcels, audit, outer]) {
  console.log((await graph.invoke(input)).done.join(" "));
}
