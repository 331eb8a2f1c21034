import {
  END,
  ReducedValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Quantities = z.record(z.string(), z.number());
type Quantities = z.infer<typeof Quantities>;

function addUp(current: Quantities, update: Quantities): Quantities {
  const next = current;
  for (const [item, change] of Object.entries(update)) {
    next[item] = (next[item] ?? 0) + change;
  }
  const left = Object.entries(next).filter(([, quantity]) => quantity > 0);
  return Object.fromEntries(left);
}

const Shop = new StateSchema({
  changes: Quantities,
  cart: new ReducedValue(Quantities.default({}), { reducer: addUp }),
});
type State = typeof Shop.State;
type Update = typeof Shop.Update;

function applyChanges(state: State): Update {
  return { cart: state.changes };
}

function addGift(): Update {
  return { cart: { cup: 1 } };
}

// A fictional offer: a free cup with five teas or more.
function afterChanges(state: State) {
  return (state.cart.tea ?? 0) >= 5 ? "add_gift" : END;
}

export const graph = new StateGraph(Shop)
  .addNode("apply_changes", applyChanges)
  .addNode("add_gift", addGift)
  .addEdge(START, "apply_changes")
  .addConditionalEdges("apply_changes", afterChanges, ["add_gift", END])
  .addEdge("add_gift", END)
  .compile();

const { cart } = await graph.invoke({
  cart: { tea: 2, jam: 1 },
  changes: { tea: 1, jam: -1 },
});
console.log(cart);
