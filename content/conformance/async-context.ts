import {
  getConfig,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const here = () => getConfig()?.metadata?.langgraph_node ?? "outside";
const turn = () => new Promise((resolve) => setTimeout(resolve, 1));

async function* twice() {
  try {
    yield here();
    await turn();
    yield here();
    return turn();
  } finally {
    here();
  }
}

/** Asks where it is after each way of being suspended. */
async function probe(): Promise<string> {
  const seen = [await turn().then(here)];
  seen.push(await new Promise((done) => setTimeout(() => done(here()), 1)));
  seen.push(await new Promise((done) => queueMicrotask(() => done(here()))));
  seen.push(
    await { then: (done: (place: string) => void) => done(String(here())) },
  );
  try {
    await Promise.reject(new Error("expected"));
  } catch {
    seen.push(here());
  } finally {
    await turn();
    seen.push(here());
  }
  for await (const place of twice()) seen.push(place, here());
  for await (const tick of [turn(), turn()]) if (!tick) break;
  await new Blob(["text"]).text();
  return [...new Set([...seen, here()])].join();
}

const Probes = new StateSchema({ saw_left: z.string(), saw_right: z.string() });

const graph = new StateGraph(Probes)
  .addNode("left", async () => ({ saw_left: await probe() }))
  .addNode("right", async () => {
    const [seen] = await Promise.all([
      probe(),
      new Promise((done) => setTimeout(done, 300)),
    ]);
    return { saw_right: seen };
  })
  .addEdge(START, "left")
  .addEdge(START, "right")
  .compile();

const bystander = new Set();
const watching = setInterval(() => bystander.add(here()), 1);
console.log(await graph.invoke({}));
clearInterval(watching);
console.log(bystander, here());
