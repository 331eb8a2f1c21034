import { END, START, StateGraph } from "@langchain/langgraph";
import { State } from "../state.ts";

export const editing = new StateGraph(State)
  .addNode("squeeze", ({ text }) => ({ text: text.trim().replace(/ +/g, " ") }))
  .addNode("capitalise", ({ text }) => ({
    text: text.charAt(0).toUpperCase() + text.slice(1),
  }))
  .addEdge(START, "squeeze")
  .addEdge("squeeze", "capitalise")
  .addEdge("capitalise", END)
  .compile();
