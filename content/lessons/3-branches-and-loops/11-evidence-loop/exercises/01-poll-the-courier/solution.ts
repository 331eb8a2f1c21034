import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Tracking = new StateSchema({
  // What the fictional courier will answer, poll by poll.
  replies: z.array(z.string()),
  max_polls: z.number(),
  polls: z.number().default(0),
  reply: z.string(),
  status: z.enum(["waiting", "delivered", "gave_up"]),
});
type State = typeof Tracking.State;
type Update = typeof Tracking.Update;

function poll(state: State): Update {
  const reply = state.replies[state.polls] ?? "in transit";
  return { reply, polls: state.polls + 1 };
}

function judge(state: State): Update {
  if (state.reply === "delivered") return { status: "delivered" };
  if (state.polls >= state.max_polls) return { status: "gave_up" };
  return { status: "waiting" };
}

function afterJudge(state: State) {
  return state.status === "waiting" ? "again" : "finish";
}

export const graph = new StateGraph(Tracking)
  .addNode("poll", poll)
  .addNode("judge", judge)
  .addEdge(START, "poll")
  .addEdge("poll", "judge")
  .addConditionalEdges("judge", afterJudge, { again: "poll", finish: END })
  .compile();

const replies = ["in transit", "delivered"];
console.log(await graph.invoke({ replies, max_polls: 3 }));
