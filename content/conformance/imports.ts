import { HumanMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { MemorySaver, START, StateGraph } from "@langchain/langgraph";
import { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { StateGraph as WebGraph } from "@langchain/langgraph/web";
import { withLangGraph } from "@langchain/langgraph/zod";
import { v4, validate } from "uuid";
import { z as z3 } from "zod/v3";
import * as z4 from "zod/v4";

const Tally = z3.object({
  total: withLangGraph(z3.number(), {
    reducer: { fn: (sum: number, more: number) => sum + more },
    default: () => 0,
  }),
});

const graph = new StateGraph(Tally)
  .addNode(
    "add",
    RunnableLambda.from(() => ({ total: 2 })),
  )
  .addEdge(START, "add")
  .compile();

console.log(await graph.invoke({ total: 1 }));
console.log(
  WebGraph === StateGraph,
  new MemorySaver() instanceof BaseCheckpointSaver,
);
console.log(validate(v4()), validate(crypto.randomUUID()));
console.log(z4.string().safeParse(1).error?.issues[0]?.message);
console.log(new HumanMessage("hello").text);
console.log((await graph.getGraphAsync()).drawMermaid({ withStyles: false }));
