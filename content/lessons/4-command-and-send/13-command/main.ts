import {
  Command,
  END,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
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
function judgeJoke(state: State) {
  const verdict = rate(state.joke);
  const done = verdict === "FUNNY" || state.attempts >= 3;
  return new Command({
    update: { verdict },
    goto: done ? END : "generate_joke",
  });
}
// #endregion

// #region graph
export const graph = new StateGraph(JokeState)
  .addNode("generate_joke", generateJoke)
  .addNode("judge_joke", judgeJoke, {
    ends: ["generate_joke", END],
  })
  .addEdge(START, "generate_joke")
  .addEdge("generate_joke", "judge_joke")
  .compile();
// #endregion

for (const topic of ["graphs", "taxes"]) {
  const { verdict, attempts, joke } = await graph.invoke({ topic });
  console.log(`${verdict} after ${attempts}: ${joke}`);
}
