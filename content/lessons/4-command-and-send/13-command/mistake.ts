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
function judgeJoke(state: State): Command | Update {
  const verdict = rate(state.joke);
  if (verdict === "FLAT" && state.attempts < 3) {
    return new Command({
      update: { verdict },
      goto: "generate_joke",
    });
  }
  return { verdict };
}
// #endregion

function publish(state: State): Update {
  console.log(`Published: ${state.joke}`);
  return {};
}

// #region graph
export const graph = new StateGraph(JokeState)
  .addNode("generate_joke", generateJoke)
  .addNode("judge_joke", judgeJoke, {
    ends: ["generate_joke"],
  })
  .addNode("publish", publish)
  .addEdge(START, "generate_joke")
  .addEdge("generate_joke", "judge_joke")
  .addEdge("judge_joke", "publish") // meant as the default
  .addEdge("publish", END)
  .compile();
// #endregion

await graph.invoke({ topic: "graphs" });
