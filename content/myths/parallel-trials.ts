import { outcomeOf, pathOf, printed } from "../trace-lesson.ts";
import { endingOf, last, type Trials } from "./trial.ts";

export const parallelTrials: Trials = {
  "router-sees-committed-state": (trace, either) => {
    const [seen = ""] = printed(trace);
    return [
      {
        observed: /in_stock'?: (\w+)/.exec(seen)?.[1],
        believed: either("true", "True"),
      },
      {
        observed: /paid'?: (\w+)/.exec(seen)?.[1],
        believed: either("true", "True"),
        instead: either("false", "False"),
      },
    ];
  },
  "end-stops-graph": ({ runs: [alone, beside] }) => [
    { observed: pathOf(alone), believed: "screen" },
    {
      observed: pathOf(beside),
      believed: "screen, write_reply",
      instead: "screen, write_reply > send_reply",
    },
  ],
  "fan-in-waits": ({ runs: [even, uneven] }) => [
    { observed: pathOf(even), believed: "brew_tea, slice_bread > serve" },
    {
      observed: pathOf(uneven),
      believed: "brew_tea, slice_bread > toast_bread > serve",
      instead: "brew_tea, slice_bread > serve, toast_bread > serve",
    },
  ],
  "parallel-costs-limit": ({ runs: [run] }) => [
    {
      observed: [
        run?.recursionLimit,
        run?.steps[1]?.tasks.length,
        outcomeOf(run),
      ],
      believed: [3, 6, "GraphRecursionError"],
      instead: [3, 6, "finished"],
    },
  ],
  "node-returns-sends": (trace, either) => [
    {
      observed: endingOf(trace),
      believed: "finished",
      instead: either(
        'Expected node "dispatch" to return an object or an array containing at least one Command object, received array',
        "Expected dict, got [Send(node='check', arg={'pages': ['home']}), Send(node='check', arg={'pages': ['pricing']})]",
      ),
    },
  ],
  "send-makes-subgraphs": (trace) => [
    {
      observed: pathOf(trace.runs[0]),
      believed: "spelling, tone",
      instead: "spelling, spelling",
    },
    {
      observed: printed(trace).map((line) => /^(\[\]|\(\)) /.test(line)),
      believed: [false, false],
      instead: [true, true],
    },
  ],
  "empty-fan-out": (trace) => [
    {
      observed: [last(trace, "summary"), endingOf(trace)],
      believed: ["0 pages checked", "finished"],
      instead: [undefined, "finished"],
    },
  ],
};
