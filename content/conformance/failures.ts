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

try {
  // @ts-expect-error: a promise must be awaited before it is iterated
  for await (const update of Promise.resolve([])) console.log(update);
} catch (error) {
  console.log(String(error));
}

await new StateGraph(Call)
  .addNode("dial", dial(1))
  .addEdge(START, "dial")
  .compile()
  .invoke({});
