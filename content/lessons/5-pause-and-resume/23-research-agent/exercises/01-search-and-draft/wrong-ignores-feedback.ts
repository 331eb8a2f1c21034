import {
  Command,
  END,
  isInterrupted,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../../../shared/scripted-model.ts";

const ReportState = new StateSchema({
  topic: z.string(),
  notes: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  retry_count: z.number().default(0),
  draft: z.string(),
  feedback: z.string().default(""),
  decision: z.string(),
  final_report: z.string(),
});
type State = typeof ReportState.State;
type Update = typeof ReportState.Update;

// A fictional library: query -> notes.
const LIBRARY: Record<string, string[]> = {
  "night trains": ["12 routes", "9 hours a trip", "demand is up"],
  "night trains cost": ["beds cost 80", "seats cost 30", "meals cost 9"],
  "night trains risk": ["risk of delay", "risk of theft", "risk of noise"],
  "bike lanes": ["40 km built", "paint costs little", "risk at junctions"],
  "bike lanes winter": ["gritted daily", "half as busy", "lit until 11"],
};

async function lookUp(query: string): Promise<string[]> {
  return LIBRARY[query] ?? [];
}

// Scripted: it repeats the last message that it is given.
const model = new ScriptedModel((messages) => messages.at(-1)?.text ?? "");

export async function askModel(
  topic: string,
  notes: string[],
): Promise<string> {
  const reply = await model.invoke([
    ["system", "Write a short report from these notes alone."],
    ["human", [`Report on ${topic}`, ...notes].join("\n- ")],
  ]);
  return reply.text;
}

async function search(state: State): Promise<Update> {
  const query = state.topic;
  const notes = await lookUp(query);
  return { notes, retry_count: state.retry_count + 1 };
}

async function writeDraft(state: State): Promise<Update> {
  return { draft: await askModel(state.topic, state.notes) };
}

export const graph = new StateGraph(ReportState)
  .addNode("search", search)
  .addNode("write_draft", writeDraft)
  .addEdge(START, "search")
  .addEdge("search", "write_draft")
  .addEdge("write_draft", END)
  .compile();

/** Researches a topic, and gives the next answer at each pause. */
async function research(topic: string, answers: string[]) {
  const config = { configurable: { thread_id: topic } };
  let state = await graph.invoke({ topic }, config);
  for (const resume of answers) {
    if (!isInterrupted(state)) break;
    state = await graph.invoke(new Command({ resume }), config);
  }
  console.log(`${topic} (rounds: ${state.retry_count})`);
  console.log(state.final_report ?? "Not published.");
}

await research("night trains", ["approve"]);
await research("moon hotels", ["reject"]);
await research("bike lanes", ["more: winter", "approve"]);
