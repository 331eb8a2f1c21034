import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const DeskState = new StateSchema({
  message: z.string(),
  locked: z.boolean().default(false),
  route: z.enum(["billing", "docs", "chat", "human"]),
  reason: z.string(),
  reply: z.string(),
});
type State = typeof DeskState.State;
type Update = typeof DeskState.Update;

// #region rules
function checkRules({ locked, message }: State): Update {
  if (locked) return { route: "human", reason: "rule: locked" };
  if (/INV-\d+/.test(message)) {
    return { route: "billing", reason: "rule: invoice" };
  }
  return {};
}
// #endregion

const model = new ScriptedModel((messages) =>
  messages.at(-1)?.text.startsWith("How") ? "Docs" : "sales",
);

// #region model
const Team = z.enum(["billing", "docs", "chat"]);
const PROMPT = `Reply with one word: ${Team.options.join(", ")}.`;

async function askModel({ message }: State): Promise<Update> {
  try {
    const { text } = await model.invoke([
      { role: "system", content: PROMPT },
      { role: "user", content: message },
    ]);
    const team = Team.safeParse(text.trim().toLowerCase());
    return { route: team.data ?? "human", reason: `model: ${text}` };
  } catch (error) {
    return { route: "human", reason: `model failed: ${error}` };
  }
}
// #endregion

// #region graph
const HANDLERS = ["billing", "docs", "chat", "human"] as const;
const afterRules = (state: State) => state.route ?? "ask_model";
const afterModel = (state: State) => state.route;

export const graph = new StateGraph(DeskState)
  .addNode("check_rules", checkRules)
  .addNode("ask_model", askModel)
  .addNode("billing", () => ({ reply: "Opening your invoices." }))
  .addNode("docs", () => ({ reply: "Searching the manual." }))
  .addNode("chat", () => ({ reply: "Hello!" }))
  .addNode("human", () => ({ reply: "A person will reply." }))
  .addEdge(START, "check_rules")
  .addConditionalEdges("check_rules", afterRules, [
    "billing",
    "human",
    "ask_model",
  ])
  .addConditionalEdges("ask_model", afterModel, [...HANDLERS])
  .compile();
// #endregion

for (const message of [
  "How do I export my notes?",
  "How do I export INV-204?",
  "Can I buy 500 seats?",
]) {
  const { route, reason } = await graph.invoke({ message });
  console.log(`${message} -> ${route} (${reason})`);
}
