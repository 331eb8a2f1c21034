import { END, ReducedValue, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const ROUNDS = 3;

/** Runs a throw-away graph, so that the engine's code is compiled before the learner presses Run. */
export async function warmUp(): Promise<void> {
  const State = new StateSchema({
    topic: z.string(),
    done: z.boolean().optional(),
    round: z.number().default(0),
    notes: new ReducedValue(
      z.array(z.string()).default(() => []),
      { reducer: (left, right) => [...left, ...right] },
    ),
  });
  const graph = new StateGraph(State)
    .addNode("work", ({ round, topic }) => ({ round: round + 1, notes: [topic] }))
    .addNode("check", async ({ round }) => ({ done: round >= ROUNDS }))
    .addEdge(START, "work")
    .addEdge("work", "check")
    .addConditionalEdges("check", ({ done }) => (done ? END : "work"), ["work", END])
    .compile();
  console.log(await graph.invoke({ topic: "warm" }));
  for await (const chunk of await graph.stream({ topic: "up" })) console.log(chunk);
}
