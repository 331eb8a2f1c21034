import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

// #region schemas
const JobState = new StateSchema({
  task: z.string(),
  todo: z.array(z.string()).default(() => []),
  result: z.string(),
});
const JobInput = new StateSchema({ task: z.string() });
const JobOutput = new StateSchema({ result: z.string() });
// #endregion
type State = typeof JobState.State;
type Update = typeof JobState.Update;

// Scripted: a real planner would ask a model.
function plan(state: State): Update {
  return { todo: [`test ${state.task}`, `ship ${state.task}`] };
}

function execute(state: State): Update {
  return { result: `Done: ${state.todo.join(", ") || "nothing"}.` };
}

// #region builder
const builder = new StateGraph({
  state: JobState,
  input: JobInput,
  output: JobOutput,
});
// #endregion

// #region graph
const PLAN = "plan";
const EXECUTE = "execute";

export const graph = builder
  .addNode(PLAN, plan)
  .addNode(EXECUTE, execute)
  .addEdge(START, PLAN)
  .addEdge(PLAN, EXECUTE)
  .addEdge(EXECUTE, END)
  .compile();
// #endregion

console.log(await graph.invoke({ task: "v2" }));

// #region pushy
const request = { task: "v3", todo: ["skip the tests"] };
console.log(await graph.invoke(request));
// #endregion
