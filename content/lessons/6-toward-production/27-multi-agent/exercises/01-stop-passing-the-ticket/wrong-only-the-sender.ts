import {
  Command,
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Ticket = new StateSchema({
  // Scripted models: whom each agent blames. The others mend it.
  blames: z.record(z.string(), z.string()),
  seen: new ReducedValue(z.array(z.string()).default([]), {
    reducer: (current, update) => [...current, ...update],
  }),
  closed_by: z.string(),
});
type State = typeof Ticket.State;

const TEAM = ["network", "hardware", "accounts"];

function agent(name: string) {
  return (state: State) => {
    const peer = state.blames[name];
    if (!peer) {
      const update = { seen: [name], closed_by: name };
      return new Command({ update, goto: END });
    }
    const fresh = TEAM.includes(peer) && state.seen.at(-1) !== peer;
    const goto = fresh ? peer : "human";
    return new Command({ update: { seen: [name] }, goto });
  };
}

const ends = [...TEAM, "human", END];

export const graph = new StateGraph(Ticket)
  .addNode("network", agent("network"), { ends })
  .addNode("hardware", agent("hardware"), { ends })
  .addNode("accounts", agent("accounts"), { ends })
  .addNode("human", () => ({ closed_by: "human" }))
  .addEdge(START, "network")
  .addEdge("human", END)
  .compile();

const blames = { network: "hardware", hardware: "network" };
console.log(await graph.invoke({ blames }).catch((error) => error.name));
