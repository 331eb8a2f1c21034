import { Embeddings } from "@langchain/core/embeddings";
import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const DeskState = new StateSchema({
  message: z.string(),
  nearest: z.string(),
  score: z.number(),
  reply: z.string(),
});
type State = typeof DeskState.State;
type Update = typeof DeskState.Update;

// A toy: it counts the words of four topics.
const TOPICS = [
  /invoice|charge|refund/gi,
  /how|help|export/gi,
  /hello|thanks/gi,
  /hack|stole|fraud/gi,
];

class ToyEmbeddings extends Embeddings {
  async embedQuery(text: string) {
    return TOPICS.map((words) => text.match(words)?.length ?? 0);
  }
  embedDocuments(texts: string[]) {
    return Promise.all(texts.map((text) => this.embedQuery(text)));
  }
}

const embeddings = new ToyEmbeddings({});

function cosine(a: number[], b: number[]): number {
  const dot = a.reduce((sum, x, i) => sum + x * (b[i] ?? 0), 0);
  const lengths = Math.hypot(...a) * Math.hypot(...b);
  return lengths === 0 ? 0 : dot / lengths;
}

const EXAMPLES = {
  billing: "A question about an invoice",
  docs: "How do I export a file?",
  chat: "Hello there",
};
const vectors = await embeddings.embedDocuments(Object.values(EXAMPLES));

async function match({ message }: State): Promise<Update> {
  const query = await embeddings.embedQuery(message);
  const scores = vectors.map((vector) => cosine(query, vector));
  const best = Math.max(...scores);
  const nearest = Object.keys(EXAMPLES)[scores.indexOf(best)];
  return { nearest, score: Number(best.toFixed(2)) };
}

// #region router
function afterMatch({ nearest }: State) {
  return nearest;
}
// #endregion

export const graph = new StateGraph(DeskState)
  .addNode("match", match)
  .addNode("billing", () => ({ reply: "Opening your invoices." }))
  .addNode("docs", () => ({ reply: "Searching the manual." }))
  .addNode("chat", () => ({ reply: "Hello!" }))
  .addNode("human", () => ({ reply: "A person will reply." }))
  .addEdge(START, "match")
  .addConditionalEdges("match", afterMatch, [
    "billing",
    "docs",
    "chat",
    "human",
  ])
  .compile();

for (const message of [
  "Help, hackers stole my account",
  "Can I buy 500 seats?",
]) {
  const { score, reply } = await graph.invoke({ message });
  console.log(`${message} (${score}) -> ${reply}`);
}
