import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import {
  Command,
  END,
  interrupt,
  MemorySaver,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { z } from "zod";
import { ScriptedModel } from "../../../shared/scripted-model.ts";

// #region state
const Flags = z.object({
  eligible: z.boolean().optional(),
  confirmed: z.boolean().optional(),
});
const RefundState = new StateSchema({
  customer_info: z.object({ name: z.string() }),
  order_info: z.object({ id: z.string(), days: z.number() }),
  process_flags: new ReducedValue(Flags.default({}), {
    reducer: (current, update) => ({ ...current, ...update }),
  }),
  reply: z.string(),
});
// #endregion
type State = typeof RefundState.State;

// #region node
function checkOrder({ order_info }: Pick<State, "order_info">) {
  return { process_flags: { eligible: order_info.days <= 30 } };
}
// #endregion

function confirm({ order_info }: State) {
  const confirmed = interrupt(`Refund ${order_info.id}?`) === true;
  return { process_flags: { confirmed } };
}

function afterCheck({ process_flags }: State) {
  return process_flags.eligible ? "confirm" : "write_reply";
}

// #region build
export function buildGraph(
  model: BaseChatModel,
  checkpointer: BaseCheckpointSaver,
) {
  async function writeReply({ customer_info, process_flags }: State) {
    const { eligible, confirmed } = process_flags;
    const news = eligible && confirmed ? "refund agreed" : "no refund";
    const prompt = `Tell ${customer_info.name}: ${news}`;
    return { reply: (await model.invoke(prompt)).text };
  }

  return new StateGraph(RefundState)
    .addNode("check_order", checkOrder)
    .addNode("confirm", confirm)
    .addNode("write_reply", writeReply)
    .addEdge(START, "check_order")
    .addConditionalEdges("check_order", afterCheck, ["confirm", "write_reply"])
    .addEdge("confirm", "write_reply")
    .addEdge("write_reply", END)
    .compile({ checkpointer });
}
// #endregion

function check(name: string, actual: unknown, expected: unknown) {
  const [got, wanted] = [actual, expected].map((v) => JSON.stringify(v));
  if (got !== wanted) throw new Error(`${name}: got ${got}, not ${wanted}`);
  console.log(`ok: ${name}`);
}

// #region draw
const echo = new ScriptedModel(([prompt]) => prompt?.text ?? "");
export const graph = buildGraph(echo, new MemorySaver());

const drawing = await graph.getGraphAsync();
console.log(drawing.drawMermaid({ withStyles: false }));
// #endregion

// #region test-node
const eligibleOn = (days: number) =>
  checkOrder({ order_info: { id: "A123", days } }).process_flags.eligible;

check("day 30 is in time", eligibleOn(30), true);
check("day 31 is too late", eligibleOn(31), false);
// #endregion

// #region test-path
const config = { configurable: { thread_id: "test-1" } };
const request = {
  customer_info: { name: "Ada" },
  order_info: { id: "A123", days: 12 },
};
const path: string[] = [];
for await (const chunk of await graph.stream(request, config)) {
  path.push(...Object.keys(chunk));
}
check("it asks first", path, ["check_order", "__interrupt__"]);

const { reply } = await graph.invoke(new Command({ resume: true }), config);
check("yes means a refund", reply, "Tell Ada: refund agreed");
// #endregion
