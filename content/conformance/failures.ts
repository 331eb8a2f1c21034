import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

const Call = new StateSchema({ status: z.string() });
const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };

function dial(failures: number) {
  let attempts = 0;
  return () => {
    if (++attempts <= failures) throw new RangeError(`busy ${attempts}`);
    return { status: `answered on attempt ${attempts}` };
  };
}

const phone = new StateGraph(Call)
  .addNode("dial", dial(2), { retryPolicy })
  .addNode("redial", dial(9), { errorHandler: () => ({ status: "gave up" }) })
  .addEdge(START, "dial")
  .addEdge("dial", "redial")
  .addEdge("redial", END)
  .compile();

for await (const update of await phone.stream({})) console.log(update);

await new StateGraph(Call)
  .addNode("dial", dial(1))
  .addEdge(START, "dial")
  .compile()
  .invoke({});
