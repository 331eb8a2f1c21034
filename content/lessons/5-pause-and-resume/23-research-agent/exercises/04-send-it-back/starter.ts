import {
  Command,
  END,
  interrupt,
  isInterrupted,
  MemorySaver,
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
  const query = `${state.topic} ${state.feedback}`.trim();
  const notes = await lookUp(query);
  return { notes, retry_count: state.retry_count + 1 };
}

async function writeDraft(state: State): Promise<Update> {
  return { draft: await askModel(state.topic, state.notes) };
}

const MUST_COVER = ["cost", "risk"];
const MAX_ROUNDS = 3;

function check(state: State): Update {
  const draft = state.draft.toLowerCase();
  const missing = MUST_COVER.find((word) => !draft.includes(word));
  return { feedback: missing ?? "" };
}

function routeAfterCheck(state: State) {
  if (state.feedback === "") return "finish";
  return state.retry_count >= MAX_ROUNDS ? "finish" : "retry";
}

function review({ draft, feedback }: State): Update {
  const decision: string = interrupt({ draft, feedback });
  // TODO: turn "more: winter" into feedback and a new budget.
  return { decision };
}

function routeAfterReview(state: State) {
  return state.decision === "approve" ? "publish" : "stop";
}

function finalize(state: State): Update {
  return { final_report: state.draft };
}

export const graph = new StateGraph(ReportState)
  .addNode("search", search)
  .addNode("write_draft", writeDraft)
  .addNode("check", check)
  .addNode("review", review)
  .addNode("finalize", finalize)
  .addEdge(START, "search")
  .addEdge("search", "write_draft")
  .addEdge("write_draft", "check")
  .addConditionalEdges("check", routeAfterCheck, {
    retry: "search",
    finish: "review",
  })
  .addConditionalEdges("review", routeAfterReview, {
    publish: "finalize",
    // TODO: a request for more leads back to "search".
    stop: END,
  })
  .addEdge("finalize", END)
  .compile({ checkpointer: new MemorySaver() });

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
