const HEAD = `import { END, ReducedValue, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
const State = new StateSchema({
  count: z.number().default(0),
  log: new ReducedValue(z.array(z.string()).default(() => []), { reducer: (a, b) => a.concat(b) }),
});
const work = ({ count }: typeof State.State) => ({ count: count + 1, log: [\`step \${count}\`] });
`;

export const THREE_NODES = `${HEAD}
const graph = new StateGraph(State)
  .addNode("a", work).addNode("b", work).addNode("c", work)
  .addEdge(START, "a").addEdge("a", "b").addEdge("b", "c").addEdge("c", END)
  .compile();
console.log(await graph.invoke({ count: 0 }));
`;

/** A loop whose list grows at each step. */
export const loopOf = (steps: number): string => `${HEAD}
const graph = new StateGraph(State)
  .addNode("work", work)
  .addEdge(START, "work")
  .addConditionalEdges("work", ({ count }) => (count < ${steps} ? "work" : END), ["work", END])
  .compile();
console.log((await graph.invoke({ count: 0 }, { recursionLimit: ${steps + 1} })).count);
`;

export const fanOutOf = (sends: number): string => `import { Send } from "@langchain/langgraph";
${HEAD}
const graph = new StateGraph(State)
  .addNode("plan", () => ({}))
  .addNode("work", ({ count }) => ({ log: [\`task \${count}\`] }))
  .addEdge(START, "plan")
  .addConditionalEdges(
    "plan",
    () => Array.from({ length: ${sends} }, (_, count) => new Send("work", { count })),
    ["work"],
  )
  .compile();
console.log((await graph.invoke({ count: 0 })).log.length);
`;
