import {
  Command,
  END,
  interrupt,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Claim = new StateSchema({
  story: z.string(),
  amount: z.number(),
  reports: new ReducedValue(z.record(z.string(), z.string()).default({}), {
    reducer: (current, update) => ({ ...current, ...update }),
  }),
  turns: z.number().default(0),
  status: z.enum(["paid", "declined"]),
});
type State = typeof Claim.State;

const TEAM = ["cover", "damage", "fraud"];
const MAX_TURNS = 3;
const MAX_UNSEEN = 1000;

// Scripted. Each would be a tool loop with its own read-only tools.
function specialist(name: string, worry: string) {
  const model = new ScriptedModel(([story]) =>
    story?.text.includes(worry) ? `doubt: ${worry}` : "ok",
  );
  return async ({ story }: State) => ({
    reports: { [name]: (await model.invoke(story)).text },
  });
}

// Scripted. It never thinks of asking about fraud.
const lead = new ScriptedModel(([known]) =>
  known?.text.includes('"cover":') ? "done" : "cover damage",
);

async function supervisor({ story, reports, turns }: State) {
  const { text } = await lead.invoke(JSON.stringify({ story, reports }));
  if (text === "done") {
    return new Command({ goto: reports.fraud ? "decide" : "fraud" });
  }
  const picks = text.split(" ");
  const allowed = turns < MAX_TURNS && picks.every((p) => TEAM.includes(p));
  if (!allowed) return new Command({ goto: "adjuster" });
  return new Command({ update: { turns: turns + 1 }, goto: picks });
}

function decide({ reports, amount }: State) {
  const clean = TEAM.every((name) => reports[name] === "ok");
  return new Command({
    goto: clean && amount <= MAX_UNSEEN ? "pay" : "adjuster",
  });
}

function adjuster({ reports, amount }: State) {
  if (interrupt({ reports, amount }) === "approve") {
    return new Command({ goto: "pay" });
  }
  return new Command({ update: { status: "declined" }, goto: END });
}

export const graph = new StateGraph(Claim)
  .addNode("supervisor", supervisor, { ends: [...TEAM, "decide", "adjuster"] })
  .addNode("cover", specialist("cover", "racing"))
  .addNode("damage", specialist("damage", "no photo"))
  .addNode("fraud", specialist("fraud", "third time"))
  .addNode("decide", decide, { ends: ["pay", "adjuster"] })
  .addNode("adjuster", adjuster, { ends: ["pay", END] })
  .addNode("pay", () => ({ status: "paid" as const }))
  .addEdge(START, "supervisor")
  .addEdge("cover", "supervisor")
  .addEdge("damage", "supervisor")
  .addEdge("fraud", "supervisor")
  .addEdge("pay", END)
  .compile({ checkpointer: new MemorySaver() });

const claim = (thread_id: string) => ({ configurable: { thread_id } });
await graph.invoke({ story: "A cracked mirror.", amount: 200 }, claim("C1"));
await graph.invoke(
  { story: "Stolen, a third time.", amount: 900 },
  claim("C2"),
);
await graph.invoke(new Command({ resume: "decline" }), claim("C2"));
