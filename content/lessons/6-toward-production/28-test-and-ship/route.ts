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

const RefundState = new StateSchema({
  order_id: z.string(),
  confirmed: z.boolean(),
  reply: z.string(),
});

export const graph = new StateGraph(RefundState)
  .addNode("confirm", ({ order_id }) => ({
    confirmed: interrupt(`Refund ${order_id}?`) === true,
  }))
  .addNode("write_reply", ({ confirmed }) => ({
    reply: confirmed ? "Refund agreed." : "No refund.",
  }))
  .addEdge(START, "confirm")
  .addEdge("confirm", "write_reply")
  .addEdge("write_reply", END)
  .compile({ checkpointer: new MemorySaver() });

// #region route
const Body = z.object({
  order_id: z.string().regex(/^[A-Z]\d{3}$/),
  answer: z.boolean().optional(),
});
const refuse = (status: number, error: string) =>
  Response.json({ error }, { status });

export async function postRefund(request: Request, user: string) {
  const body = Body.safeParse(await request.json().catch(() => null));
  if (!body.success) return refuse(400, "Bad order_id or answer.");
  const { order_id, answer } = body.data;
  const config = { configurable: { thread_id: `${user}:${order_id}` } };

  const saved = await graph.getState(config);
  if (answer === undefined) {
    if (!saved.createdAt) await graph.invoke({ order_id }, config);
  } else if (saved.tasks[0]?.interrupts.length) {
    await graph.invoke(new Command({ resume: answer }), config);
  } else {
    return refuse(409, "Nothing is waiting for an answer.");
  }

  const { values, tasks } = await graph.getState(config);
  const question = tasks[0]?.interrupts[0]?.value;
  return Response.json({ question, reply: values.reply });
}
// #endregion

async function post(user: string, body: object) {
  const init = { method: "POST", body: JSON.stringify(body) };
  const request = new Request("https://shop.example/refunds", init);
  const response = await postRefund(request, user);
  console.log(user, response.status, await response.text());
}

// #region calls
await post("ada", { order_id: "A123" });
await post("bob", { order_id: "A123", answer: true });
await post("ada", { order_id: "A123", answer: "yes" });
await post("ada", { order_id: "A123", answer: true });
await post("ada", { order_id: "A123", answer: true });
// #endregion
