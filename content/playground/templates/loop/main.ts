import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const State = new StateSchema({
  square: z.number(),
  guess: z.number().default(1),
  tries: z.number().default(0),
});

function improve({ square, guess, tries }: typeof State.State) {
  return { guess: (guess + square / guess) / 2, tries: tries + 1 };
}

// A loop needs two ways out: success, and a budget that is spent.
function judge({ square, guess, tries }: typeof State.State) {
  const close = Math.abs(guess * guess - square) < 0.001;
  return close || tries >= 10 ? "finish" : "again";
}

const graph = new StateGraph(State)
  .addNode("improve", improve)
  .addEdge(START, "improve")
  .addConditionalEdges("improve", judge, { again: "improve", finish: END })
  .compile();

const { guess, tries } = await graph.invoke({ square: 9 });
console.log(`${guess.toFixed(3)} after ${tries} tries`);
