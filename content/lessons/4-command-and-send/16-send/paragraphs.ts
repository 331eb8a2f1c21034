import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const appendList = () =>
  new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  });

const AuditState = new StateSchema({
  article_id: z.string(),
  paragraphs: z.array(z.string()),
  issues: appendList(),
  failed: appendList(),
  verdict: z.enum(["pass", "reject", "incomplete"]),
});
type State = typeof AuditState.State;
type Update = typeof AuditState.Update;
type Job = { key: string; text: string };

// Fictional services: a ticket desk, and a scanner that fails once.
const tickets = new Map<string, string>();
let scans = 0;
async function isSensitive(text: string) {
  if (++scans === 2) throw new Error("scanner timed out");
  return text.includes("password");
}

// #region send
function sendParagraphs({ article_id, paragraphs }: State) {
  return paragraphs.map((text, index) => {
    const key = `${article_id}/p${index + 1}`;
    return new Send("scan", { key, text });
  });
}
// #endregion

// #region scan
async function scan({ key, text }: Job): Promise<Update> {
  try {
    if (!(await isSensitive(text))) return {};
    tickets.set(key, text); // same key, same ticket
    return { issues: [key] };
  } catch (error) {
    console.log(`${key}: ${error}`);
    return { failed: [key] };
  }
}

function report({ issues, failed }: State): Update {
  if (failed.length > 0) return { verdict: "incomplete" };
  return { verdict: issues.length > 0 ? "reject" : "pass" };
}
// #endregion

export const graph = new StateGraph(AuditState)
  .addNode("scan", scan)
  .addNode("report", report)
  .addConditionalEdges(START, sendParagraphs, ["scan"])
  .addEdge("scan", "report")
  .addEdge("report", END)
  .compile();

const article = {
  article_id: "a7",
  paragraphs: ["My password is tulip.", "Her password is rose.", "Bye."],
};
for (const audit of ["first", "second"]) {
  const { verdict } = await graph.invoke(article);
  console.log(`${audit} audit: ${verdict}, tickets: ${tickets.size}`);
}
