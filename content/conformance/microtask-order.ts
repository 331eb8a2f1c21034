import { Annotation, START, StateGraph } from "@langchain/langgraph";

const order: string[] = [];

async function* pair() {
  yield 1;
  yield 2;
}

const graph = new StateGraph(Annotation.Root({ unused: Annotation<number> }))
  .addNode("awaits", async () => {
    for (let i = 0; i < 4; i++) order.push(`await ${await i}`);
  })
  .addNode("iterates", async () => {
    for await (const i of pair()) order.push(`yield ${i}`);
  })
  .addNode("chains", () =>
    [0, 1, 2, 3, 4, 5].reduce(
      (chain, i) => chain.then(() => void order.push(`then ${i}`)),
      Promise.resolve(),
    ),
  )
  .addNode("last", () => void order.push("last"))
  .addEdge(START, "awaits")
  .addEdge(START, "iterates")
  .addEdge(START, "chains")
  .addEdge("chains", "last")
  .compile();

for await (const chunk of await graph.stream({ unused: 0 })) {
  order.push(`chunk ${Object.keys(chunk)}`);
}
console.log(order.join(", "));
