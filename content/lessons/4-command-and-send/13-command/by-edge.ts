import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const JokeState = new StateSchema({
  topic: z.string(),
  attempts: z.number().default(0),
  joke: z.string().default(""),
  verdict: z.enum(["FUNNY", "FLAT"]),
});
type State = typeof JokeState.State;
type Update = typeof JokeState.Update;

// Scripted stand-ins for a model that writes and one that judges.
const DRAFTS: Record<string, string[]> = {
  graphs: ["Graphs have nodes.", "My graph is tense: always on edge."],
};
const rate = (joke: string) => (joke.includes("on edge") ? "FUNNY" : "FLAT");

function generateJoke({ topic, attempts }: State): Update {
  const joke = DRAFTS[topic]?.[attempts] ?? `So, ${topic}. Am I right?`;
  return { joke, attempts: attempts + 1 };
}

// #region judge
function judgeJoke(state: State): Update {
  return { verdict: rate(state.joke) };
}

function routeAfterJudge({ verdict, attempts }: State) {
  const done = verdict === "FUNNY" || attempts >= 3;
  return done ? "end" : "rewrite";
}
// #endregion

export const graph = new StateGraph(JokeState)
  .addNode("generate_joke", generateJoke)
  .addNode("judge_joke", judgeJoke)
  .addEdge(START, "generate_joke")
  .addEdge("generate_joke", "judge_joke")
  .addConditionalEdges("judge_joke", routeAfterJudge, {
    rewrite: "generate_joke",
    end: END,
  })
  .compile();

for (const topic of ["graphs", "taxes"]) {
  const { verdict, attempts, joke } = await graph.invoke({ topic });
  console.log(`${verdict} after ${attempts}: ${joke}`);
}
