import { tool } from "@langchain/core/tools";
import type { StructuredTool } from "@langchain/core/tools";
import {
  Command,
  END,
  MessagesValue,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

const CaseState = new StateSchema({
  request: z.string(),
  reports: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  turns: z.number().default(0),
  choice: z.string(),
});
type State = typeof CaseState.State;

// A fictional shop's two services.
const schema = z.object({ id: z.string() });
const trackParcel = tool(
  ({ id }) => `${id} is ${id === "A123" ? "lost" : "on its way"}.`,
  { name: "track_parcel", description: "Finds a parcel.", schema },
);
const refundOrder = tool(({ id }) => `${id} is refunded.`, {
  name: "refund_order",
  description: "Pays an order back.",
  schema,
});

// Scripted: call the tool, then repeat what it said.
const modelFor = (name: string) =>
  new ScriptedModel((messages) => {
    const last = messages.at(-1);
    if (last?.type === "tool") return last.text;
    return [{ name, args: { id: last?.text.match(/[A-Z]\d+/)?.[0] } }];
  });

// #region specialist
function specialist(name: string, ownTool: StructuredTool) {
  const model = modelFor(ownTool.name).bindTools([ownTool]);
  const agent = new StateGraph(new StateSchema({ messages: MessagesValue }))
    .addNode("think", async ({ messages }) => ({
      messages: [await model.invoke(messages)],
    }))
    .addNode("tools", new ToolNode([ownTool]))
    .addEdge(START, "think")
    .addConditionalEdges("think", toolsCondition, ["tools", END])
    .addEdge("tools", "think")
    .compile();

  return async ({ request, reports }: State) => {
    const { messages } = await agent.invoke({
      messages: [
        { role: "system", content: `You handle ${name} only.` },
        { role: "user", content: [request, ...reports].join("\n") },
      ],
    });
    return { reports: [`${name}: ${messages.at(-1)?.text}`] };
  };
}
// #endregion

// Scripted: track first, and refund only what is lost.
const lead = new ScriptedModel((messages) => {
  const known = messages.at(-1)?.text ?? "";
  if (!known.includes("shipping:")) return "shipping";
  if (known.includes("lost") && !known.includes("billing:")) return "billing";
  return "done";
});

// #region supervisor
const TEAM = ["shipping", "billing"];
const MAX_TURNS = 4;

async function supervisor({ request, reports, turns }: State) {
  const { text: choice } = await lead.invoke([
    { role: "system", content: `Say ${TEAM.join(", ")} or done.` },
    { role: "user", content: [request, ...reports].join("\n") },
  ]);
  if (TEAM.includes(choice) && turns < MAX_TURNS) {
    const update = { choice, turns: turns + 1 };
    return new Command({ update, goto: choice });
  }
  const goto = choice === "done" ? END : "human";
  return new Command({ update: { choice }, goto });
}
// #endregion

// #region graph
export const graph = new StateGraph(CaseState)
  .addNode("supervisor", supervisor, { ends: [...TEAM, "human", END] })
  .addNode("shipping", specialist("shipping", trackParcel))
  .addNode("billing", specialist("billing", refundOrder))
  .addNode("human", () => ({ reports: ["A person will take over."] }))
  .addEdge(START, "supervisor")
  .addEdge("shipping", "supervisor")
  .addEdge("billing", "supervisor")
  .addEdge("human", END)
  .compile();
// #endregion

for (const id of ["A123", "B456"]) {
  const request = `${id} has not come. I want my money back.`;
  const { reports } = await graph.invoke({ request });
  console.log([request, ...reports].join("\n  "));
}
