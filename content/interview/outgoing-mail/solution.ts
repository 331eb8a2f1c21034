import {
  Command,
  END,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Mail = new StateSchema({
  name: z.string(),
  draft: z.string(),
  sent: z.string().nullable(),
});
type State = typeof Mail.State;

const Answer = z.discriminatedUnion("action", [
  z.object({ action: z.enum(["approve", "reject"]) }),
  z.object({ action: z.literal("edit"), text: z.string().min(1) }),
]);

function write({ name }: State) {
  return { draft: `Hello, ${name}`, sent: null };
}

function review({ draft }: State) {
  const { data: answer } = Answer.safeParse(interrupt({ draft }));
  if (!answer) return new Command({ goto: "review" });
  if (answer.action === "edit") {
    return new Command({ update: { draft: answer.text }, goto: "review" });
  }
  return new Command({ goto: answer.action === "approve" ? "send" : END });
}

export const graph = new StateGraph(Mail)
  .addNode("write", write)
  .addNode("review", review, { ends: ["review", "send", END] })
  .addNode("send", ({ draft }) => ({ sent: draft }))
  .addEdge(START, "write")
  .addEdge("write", "review")
  .addEdge("send", END)
  .compile({ checkpointer: new MemorySaver() });

const config = { configurable: { thread_id: "mail-1" } };
await graph.invoke({ name: "Ada" }, config);
const edit = { action: "edit", text: "Dear Ada" };
for (const resume of [edit, { action: "approve" }]) {
  console.log(await graph.invoke(new Command({ resume }), config));
}
