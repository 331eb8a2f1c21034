import { outcomeOf, pathOf, printed } from "../trace-lesson.ts";
import { endingOf, last, type Trials } from "./trial.ts";

export const routingTrials: Trials = {
  "end-required": ({ runs: [run] }) => [
    { observed: outcomeOf(run), believed: "Error", instead: "finished" },
  ],
  "compile-checks-routes": (trace) => [
    {
      observed: printed(trace)[0],
      believed: "in an edge: Error: Found edge ending at unknown node `gret`",
    },
    {
      observed: printed(trace)[1],
      believed:
        "in a router: Error: Found edge ending at unknown node `refnud`",
      instead: "in a router: compiled",
    },
  ],
  "static-plus-conditional": ({ runs: [run] }) => [
    { observed: pathOf(run), believed: "lookup_order > answer, apologise" },
  ],
  "path-map-unchecked": (trace) => [
    {
      observed: [trace.runs.length, endingOf(trace)],
      believed: [1, "finished"],
      instead: [0, "Found edge ending at unknown node `track_parcel`"],
    },
  ],
  "unknown-entry-catches-all": (trace) => [
    {
      observed: [pathOf(trace.runs[0]), endingOf(trace)],
      believed: ["ask_human", "finished"],
      instead: ["", "Branch condition returned unknown or null destination"],
    },
  ],
  "unknown-route-throws": ({ runs: [mapped, unmapped] }) => [
    { observed: outcomeOf(mapped), believed: "Error" },
    { observed: outcomeOf(unmapped), believed: "Error", instead: "finished" },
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
  "dict-plus-command": (trace) => [
    {
      observed: printed(trace)[0],
      believed: "in a list: { score: 9, published: false }",
      instead: "in a list: { score: 9, published: true }",
    },
    {
      observed: printed(trace)[1],
      believed: "under a key: { score: 9, published: false }",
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
