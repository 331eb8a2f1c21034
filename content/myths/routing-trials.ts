import { outcomeOf, pathOf, printed } from "../trace-lesson.ts";
import { endingOf, last, type Trials } from "./trial.ts";

export const routingTrials: Trials = {
  "end-required": ({ runs: [run] }) => [
    { observed: outcomeOf(run), believed: "Error", instead: "finished" },
  ],
  "compile-checks-routes": (trace, either) => [
    {
      observed: printed(trace)[0],
      believed: `in an edge: ${either("Error", "ValueError")}: Found edge ending at unknown node \`gret\``,
    },
    {
      observed: printed(trace)[1],
      believed: either(
        "in a router: Error: Found edge ending at unknown node `refnud`",
        "in a router: ValueError: At 'greet' node, 'condition' branch found unknown target 'refnud'",
      ),
      instead: "in a router: compiled",
    },
  ],
  "static-plus-conditional": ({ runs: [run] }) => [
    { observed: pathOf(run), believed: "lookup_order > answer, apologise" },
  ],
  "path-map-unchecked": (trace, either) => [
    {
      observed: [trace.runs.length, endingOf(trace)],
      believed: [1, "finished"],
      instead: [
        0,
        either(
          "Found edge ending at unknown node `track_parcel`",
          "At '__start__' node, 'condition' branch found unknown target 'track_parcel'",
        ),
      ],
    },
  ],
  "unknown-entry-catches-all": (trace, either) => [
    {
      observed: [pathOf(trace.runs[0]), endingOf(trace)],
      believed: ["ask_human", "finished"],
      instead: [
        "",
        either(
          "Branch condition returned unknown or null destination",
          "'invoice'",
        ),
      ],
    },
  ],
  "unknown-route-throws": ({ runs: [mapped, unmapped] }, either) => [
    { observed: outcomeOf(mapped), believed: either("Error", "KeyError") },
    {
      observed: outcomeOf(unmapped),
      believed: either("Error", "KeyError"),
      instead: "finished",
    },
  ],
  "limit-is-max-steps": (trace) => [
    { observed: outcomeOf(trace.runs[0]), believed: "GraphRecursionError" },
    {
      observed: [last(trace, "fetched", 2), outcomeOf(trace.runs[1])],
      believed: [3, "finished"],
      instead: [3, "GraphRecursionError"],
    },
    { observed: outcomeOf(trace.runs[2]), believed: "finished" },
  ],
  "goto-beats-edge": ({ runs: [run] }) => [
    {
      observed: pathOf(run),
      believed: "review > reject",
      instead: "review > publish, reject",
    },
  ],
  "dict-plus-command": (trace, either) => [
    {
      observed: printed(trace)[0],
      believed: either(
        "in a list: { score: 9, published: false }",
        "in a list: {'score': 9, 'published': False}",
      ),
      instead: either(
        "in a list: { score: 9, published: true }",
        "in a list: {'score': 9, 'published': True}",
      ),
    },
    {
      observed: printed(trace)[1],
      believed: either(
        "under a key: { score: 9, published: false }",
        "under a key: {'score': 9, 'published': False}",
      ),
    },
  ],
  "parent-as-goto": (trace) => [
    {
      observed: [pathOf(trace.runs[0]), endingOf(trace)],
      believed: ["triage > escalate", "finished"],
      instead: ["triage", "finished"],
    },
  ],
};
