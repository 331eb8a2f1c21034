import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import type { Runtime } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../shared/scripted-model.ts";

const Ask = new StateSchema({
  question: z.string(),
  query: z.string(),
  searches: z.number(),
  keyword_ids: z.array(z.string()),
  vector_ids: z.array(z.string()),
  source_ids: z.array(z.string()),
  draft: z.string(),
  answer: z.string(),
});
type State = typeof Ask.State;
const Reader = z.object({ group: z.string() });
type Session = Runtime<z.infer<typeof Reader>>;

const MAX_SEARCHES = 2;

// A fictional handbook. Matching its text or its subject stands in for the two indexes.
const PAGES = [
  { id: "H1", group: "staff", subject: "leave", text: "Leave is 25 days." },
  { id: "H2", group: "board", subject: "bonus", text: "The bonus is 8%." },
];
const find = (field: "text" | "subject", query: string, { context }: Session) =>
  PAGES.filter(({ group }) => group === context?.group)
    .filter((page) => page[field].toLowerCase().includes(query))
    .map(({ id }) => id);

const rewriter = new ScriptedModel(
  ([q]) => q?.text.replace("holiday", "leave") ?? "",
);
const writer = new ScriptedModel(([sources]) => sources?.text ?? "");

async function writeQuery({ question, searches = 0 }: State) {
  const query = searches ? (await rewriter.invoke(question)).text : question;
  return { query, searches: searches + 1 };
}

// A real one would also rank the pages, and drop the weak ones.
function grade({ keyword_ids, vector_ids }: State) {
  return { source_ids: [...new Set([...keyword_ids, ...vector_ids])] };
}

function afterGrade({ source_ids, searches }: State) {
  if (source_ids.length > 0) return "write_draft";
  return searches < MAX_SEARCHES ? "write_query" : "decline";
}

async function writeDraft({ source_ids }: State) {
  const pages = PAGES.filter(({ id }) => source_ids.includes(id));
  const sources = pages.map(({ id, text }) => `${text} [${id}]`).join("\n");
  return { draft: (await writer.invoke(sources)).text };
}

function checkCitations({ draft, source_ids }: State) {
  const cited = [...draft.matchAll(/\[(\w+)\]/g)].map(([, id = ""]) => id);
  const sound =
    cited.length > 0 && cited.every((id) => source_ids.includes(id));
  return sound ? "reply" : "decline";
}

export const graph = new StateGraph(Ask, Reader)
  .addNode("write_query", writeQuery)
  .addNode("by_keyword", ({ query }, session) => ({
    keyword_ids: find("text", query, session),
  }))
  .addNode("by_vector", ({ query }, session) => ({
    vector_ids: find("subject", query, session),
  }))
  .addNode("grade", grade)
  .addNode("write_draft", writeDraft)
  .addNode("reply", ({ draft }) => ({ answer: draft }))
  .addNode("decline", () => ({ answer: "I found no source for that." }))
  .addEdge(START, "write_query")
  .addEdge("write_query", "by_keyword")
  .addEdge("write_query", "by_vector")
  .addEdge(["by_keyword", "by_vector"], "grade")
  .addConditionalEdges("grade", afterGrade, [
    "write_draft",
    "write_query",
    "decline",
  ])
  .addConditionalEdges("write_draft", checkCitations, ["reply", "decline"])
  .addEdge("reply", END)
  .addEdge("decline", END)
  .compile();

for (const [group, question] of [
  ["staff", "holiday"],
  ["staff", "bonus"],
  ["board", "bonus"],
] as const) {
  const { answer } = await graph.invoke({ question }, { context: { group } });
  console.log(`${group}, ${question}: ${answer}`);
}
