import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Stay = new StateSchema({
  name: z.string().optional(),
  room: z.record(z.string(), z.string()),
  extras: z.array(z.string()).default(() => []),
  total: z.number(),
  greeting: z.string(),
});
type State = typeof Stay.State;
type Update = typeof Stay.Update;

function addBreakfast(state: State): Update {
  return {
    extras: [...state.extras, "breakfast"],
    total: state.total + 15,
  };
}

function upgrade(state: State): Update {
  state.room.view = "sea";
  return { room: state.room };
}

function greet(state: State): Update {
  return { greeting: `Welcome, ${state.name ?? "guest"}.` };
}

export const graph = new StateGraph(Stay)
  .addNode("add_breakfast", addBreakfast)
  .addNode("upgrade", upgrade)
  .addNode("greet", greet)
  .addEdge(START, "add_breakfast")
  .addEdge("add_breakfast", "upgrade")
  .addEdge("upgrade", "greet")
  .addEdge("greet", END)
  .compile();

const room = { bed: "double", view: "street" };
console.log(await graph.invoke({ room, total: 100 }));
