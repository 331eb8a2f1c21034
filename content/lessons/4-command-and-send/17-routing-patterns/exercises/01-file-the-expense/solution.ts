import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../../../shared/scripted-model.ts";

const Expense = new StateSchema({
  vendor: z.string(),
  note: z.string(),
  category: z.string(),
  status: z.enum(["booked", "in_review"]),
});
type State = typeof Expense.State;
type Update = typeof Expense.Update;

const CATEGORIES = ["travel", "meals"];
const VENDORS = new Map([
  ["City Rail", "travel"],
  ["Noodle Bar", "meals"],
]);

// Scripted, with a real model's bad days.
const model = new ScriptedModel(([message]) => {
  const note = message?.text ?? "";
  if (note.includes("scan")) throw new Error("timed out");
  if (note.includes("lunch")) return "meals";
  if (note.includes("taxi")) return " Travel\n";
  return note.includes("gift") ? "presents" : "not travel";
});

function byRule({ vendor }: State): Update {
  const category = VENDORS.get(vendor);
  return category ? { category } : {};
}

async function byModel({ note }: State): Promise<Update> {
  try {
    const { text } = await model.invoke(`${CATEGORIES.join(" or ")}? ${note}`);
    const category = text.trim().toLowerCase();
    return CATEGORIES.includes(category) ? { category } : {};
  } catch {
    return {};
  }
}

const afterRule = (state: State) => (state.category ? "book" : "by_model");
const afterModel = (state: State) => (state.category ? "book" : "review");

export const graph = new StateGraph(Expense)
  .addNode("by_rule", byRule)
  .addNode("by_model", byModel)
  .addNode("book", () => ({ status: "booked" }))
  .addNode("review", () => ({ status: "in_review" }))
  .addEdge(START, "by_rule")
  .addConditionalEdges("by_rule", afterRule, ["book", "by_model"])
  .addConditionalEdges("by_model", afterModel, ["book", "review"])
  .compile();

console.log(await graph.invoke({ vendor: "City Rail", note: "to lunch" }));
