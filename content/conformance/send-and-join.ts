import {
  Command,
  ReducedValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Order = new StateSchema({
  dishes: z.array(z.string()),
  table: new ReducedValue(
    z.array(z.string()).default(() => []),
    {
      reducer: (all, more) => [...all, ...more],
    },
  ),
});

export const graph = new StateGraph(Order)
  .addNode(
    "take_order",
    ({ dishes }: typeof Order.State) =>
      new Command({
        goto: [
          ...dishes.map((dish) => new Send("cook", { dish })),
          "lay_table",
        ],
      }),
    { ends: ["cook", "lay_table"] },
  )
  .addNode("cook", ({ dish }: { dish: string }) => ({ table: [dish] }))
  .addNode("lay_table", () => ({ table: ["筷子"] }))
  .addNode("brew_tea", () => ({ table: ["龙井茶"] }))
  .addNode("serve", ({ table }) => {
    console.log("上菜：", table.join("、"));
    return {};
  })
  .addEdge(START, "take_order")
  .addEdge("lay_table", "brew_tea")
  .addEdge(["cook", "brew_tea"], "serve")
  .compile();

console.log(await graph.invoke({ dishes: ["麻婆豆腐", "小笼包 🥟"] }));
