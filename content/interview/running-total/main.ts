import {
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Tally = new StateSchema({
  plain: z.number().default(1),
  total: new ReducedValue(z.number().default(1), {
    reducer: (current, update) => current + update,
  }),
});
type State = typeof Tally.State;

const graph = new StateGraph(Tally)
  .addNode("first", () => ({ plain: 3, total: 3 }))
  .addNode("second", ({ plain, total }: State) => ({
    plain: plain + 5,
    total: total + 5,
  }))
  .addEdge(START, "first")
  .addEdge("first", "second")
  .compile();

await graph.invoke({ plain: 10, total: 10 });
