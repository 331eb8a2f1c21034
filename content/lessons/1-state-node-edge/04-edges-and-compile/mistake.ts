import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const JobState = new StateSchema({
  task: z.string(),
  todo: z.array(z.string()).default(() => []),
  result: z.string(),
});
type State = typeof JobState.State;
type Update = typeof JobState.Update;

// Scripted: a real planner would ask a model.
function plan(state: State): Update {
  return { todo: [`test ${state.task}`, `ship ${state.task}`] };
}

function execute(state: State): Update {
  return { result: `Done: ${state.todo.join(", ") || "nothing"}.` };
}

// #region graph
export const graph = new StateGraph(JobState)
  .addNode("plan", plan)
  .addNode("execute", execute)
  .addEdge(START, "plan")
  // @ts-expect-error: TypeScript sees this mistake too
  .addEdge("plan", "exceute")
  .addEdge("execute", END)
  .compile();
// #endregion

const { result } = await graph.invoke({ task: "v2" });
console.log(result);
