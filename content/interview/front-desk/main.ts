import { Command, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({ text: z.string() });
const work = () => ({});

const frontDesk = new StateGraph(Ticket)
  .addNode("read", ({ text }) =>
    text.includes("invoice")
      ? new Command({ graph: Command.PARENT, goto: "billing" })
      : {},
  )
  .addEdge(START, "read")
  .compile();

const graph = new StateGraph(Ticket)
  .addNode("greet", work)
  .addNode("front_desk", frontDesk, { ends: ["billing"] })
  .addNode("billing", work)
  .addNode("send_invoice", work)
  .addNode("close_ticket", work)
  .addEdge(START, "greet")
  .addEdge("greet", "front_desk")
  .addEdge("front_desk", "close_ticket")
  .addEdge("billing", "send_invoice")
  .compile();

await graph.invoke({ text: "Where is my invoice?" });
