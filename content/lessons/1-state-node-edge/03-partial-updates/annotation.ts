import { Annotation, END, START, StateGraph } from "@langchain/langgraph";

// #region state
const ResearchState = Annotation.Root({
  topic: Annotation<string>(),
  notes: Annotation<string[]>(),
  retry_count: Annotation<number>(),
});
type State = typeof ResearchState.State;
type Update = typeof ResearchState.Update;
// #endregion

function search(state: State): Update {
  return {
    notes: [`a study of ${state.topic}`],
    retry_count: state.retry_count + 1,
  };
}

export const graph = new StateGraph(ResearchState)
  .addNode("search", search)
  .addEdge(START, "search")
  .addEdge("search", END)
  .compile();

const body = '{ "topic": "bees", "retry_count": "2" }';
console.log(await graph.invoke(JSON.parse(body)));
