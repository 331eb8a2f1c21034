import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

// #region reducer
function keepLast(n: number) {
  return (current: string[], update: string[]) => {
    current.push(...update);
    return current.slice(-n);
  };
}
// #endregion

const AuditState = new StateSchema({
  blocked: z.boolean(),
  recent: new ReducedValue(z.array(z.string()).default([]), {
    reducer: keepLast(2),
  }),
});
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;

function checkSensitivity(): Update {
  return { blocked: false, recent: ["sensitivity"] };
}

function checkCopyright(): Update {
  return { recent: ["copyright"] };
}

function afterSensitivity(state: State) {
  return state.blocked ? END : "copyright_check";
}

export const graph = new StateGraph(AuditState)
  .addNode("sensitivity_check", checkSensitivity)
  .addNode("copyright_check", checkCopyright)
  .addEdge(START, "sensitivity_check")
  .addConditionalEdges("sensitivity_check", afterSensitivity, [
    "copyright_check",
    END,
  ])
  .addEdge("copyright_check", END)
  .compile();

const { recent } = await graph.invoke({ recent: ["submitted"] });
console.log(recent);
