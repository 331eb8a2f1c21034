import {
  END,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const MAX_RECIPIENTS = 40;

const Mailing = new StateSchema({
  recipients: z.array(z.string()).max(MAX_RECIPIENTS),
  wave_size: z.int().min(1),
  wave: z.array(z.string()),
  sent: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
});
type State = typeof Mailing.State;
type Update = typeof Mailing.Update;

function plan({ recipients, wave_size, sent }: State): Update {
  return { wave: recipients.slice(sent.length, sent.length + wave_size) };
}

function sendWave({ wave }: State) {
  if (wave.length === 0) return END;
  return wave.map((to) => new Send("mail", { to }));
}

export const graph = new StateGraph(Mailing)
  .addNode("plan", plan)
  .addNode("mail", ({ to }: { to: string }) => ({ sent: [to] }))
  .addEdge(START, "plan")
  .addConditionalEdges("plan", sendWave, ["mail", END])
  .addEdge("mail", "plan")
  .compile();

const recipients = ["a", "b", "c", "d", "e"];
console.log((await graph.invoke({ recipients, wave_size: 2 })).sent);
