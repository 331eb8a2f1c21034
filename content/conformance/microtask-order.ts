import { Annotation, START, StateGraph } from "@langchain/langgraph";

const order: string[] = [];

async function* pair() {
  yield 1;
  yield 2;
}

const graph = new StateGraph(Annotation.Root({ count: Annotation<number> }))
  .addNode("awaits", async () => {
    for (let i = 0; i < 4; i++) order.push(`await ${await i}`);
  })
  .addNode("iterates", async () => {
    for await (const i of pair()) order.push(`yield ${i}`);
  })
  .addNode("chains", () => {
    let chain = Promise.resolve({});
    for (let i = 0; i < 6; i++)
      chain = chain.finally(() => order.push(`then ${i}`));
    return chain;
  })
  .addNode("last", () => ({ count: order.push("last") }))
  .addEdge(START, "awaits")
  .addEdge(START, "iterates")
  .addEdge(START, "chains")
  .addEdge("chains", "last")
  .compile();

for await (const chunk of await graph.stream({ count: 0 })) {
  order.push(`chunk ${Object.keys(chunk)}`);
}
console.log(order.join(", "));
