/** Part of each generated program: it runs one graph to its end, answering every interrupt. */
import { Annotation, Command, getConfig, MemorySaver } from "@langchain/langgraph";

const MOST_RUNS = 6;

const reduced = (reducer, empty) => Annotation({ reducer, default: () => structuredClone(empty) });

/** A subgraph hands back all that it was given, so each value is kept small. */
export const State = Annotation.Root({
  log: reduced((log, more) => [...log, ...more].slice(-6), []),
  total: reduced((total, more) => (total * 3 + more) % 101, 0),
  visits: reduced((visits, more) => {
    const raised = Object.keys(more).map((node) => [node, (visits[node] ?? 0) + 1]);
    return { ...visits, ...Object.fromEntries(raised) };
  }, {}),
  last: Annotation,
});

export const here = () => getConfig().metadata.langgraph_node;

/** Each sleeper is woken by a real timer of its own, in the order of their delays however busy the machine is. */
function clock() {
  const sleepers = [];
  let now = 0;
  const wakeFirst = () => {
    const first = sleepers.sort((a, b) => a.until - b.until).shift();
    now = first.until;
    if (sleepers.length > 0) setTimeout(wakeFirst);
    first.wake();
  };
  return (delay) =>
    new Promise(
      (wake) => sleepers.push({ until: now + delay, wake }) === 1 && setTimeout(wakeFirst),
    );
}

/** Ids are made from the time, so they are printed as the order in which they were first seen. */
function printer(thread) {
  const ids = new Map();
  const numbered = (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id);
  return (...values) =>
    console.log(thread, JSON.stringify(values).replace(/[\da-f]{8}[\da-f-]{24,28}/g, numbered));
}

export async function drive(thread, build, { streams, checkpoints, ...settings }) {
  const say = printer(thread);
  const checkpointer = checkpoints ? new MemorySaver() : undefined;
  const graph = build({ say, sleep: clock() }).compile({ checkpointer });
  const config = { ...settings, configurable: { thread_id: thread } };
  const streaming = { ...config, streamMode: ["values", "updates", "custom"], subgraphs: true };

  let input = { log: [thread] };
  for (let run = 0; run < MOST_RUNS; run++) {
    say("run");
    try {
      if (!streams) say("returned", await graph.invoke(input, config));
      else
        for await (const [path, mode, chunk] of await graph.stream(input, streaming))
          say(mode, path, chunk);
    } catch (error) {
      return say("failed", error.name, error.message);
    }
    const saved = checkpoints ? await graph.getState(config) : { tasks: [] };
    const interrupts = saved.tasks.flatMap((task) => task.interrupts);
    say("saved", saved.values, saved.next);
    if (interrupts.length === 0) return;
    const answers = Object.fromEntries(interrupts.map(({ id, value }) => [id, `yes to ${value}`]));
    input = new Command({ resume: interrupts.length === 1 ? "yes" : answers });
  }
}
