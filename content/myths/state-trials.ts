import { outcomeOf, printed } from "../trace-lesson.ts";
import { endingOf, last, type Trials } from "./trial.ts";

export const stateTrials: Trials = {
  "unknown-update-key": (trace) => [
    { observed: trace.ending?.kind, believed: "failed", instead: "finished" },
  ],
  "state-is-copied": (trace) => [
    { observed: last(trace, "served"), believed: "Zoe", instead: "Ada" },
  ],
  "empty-list-no-clear": (trace) => [
    { observed: last(trace, "items"), believed: ["cup", "tea"] },
  ],
  "parallel-last-wins": (trace, either) => [
    {
      observed: [outcomeOf(trace.runs[0]), endingOf(trace)],
      believed: ["finished", "finished"],
      instead: [
        "InvalidUpdateError",
        either(
          'Invalid update for channel "price" with values [30,12]: LastValue can only receive one value per step.',
          "At key 'price': Can receive only one value per step. Use an Annotated key to handle multiple values.",
        ),
      ],
    },
  ],
  "reducer-deterministic": (trace) => [
    {
      observed: [printed(trace)[0], last(trace, "hits")],
      believed: ["finished: web", ["archive", "web"]],
    },
  ],
  "subgraph-duplicates": (trace) => [
    {
      observed: last(trace, "log"),
      believed: ["written", "written", "proofread"],
    },
  ],
};
