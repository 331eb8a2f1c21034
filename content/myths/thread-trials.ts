import { finalState, outcomeOf, pathOf, printed } from "../trace-lesson.ts";
import { last, type Trials } from "./trial.ts";

export const threadTrials: Trials = {
  "checkpoint-per-node": (trace, either) => {
    const newestFirst = printed(trace);
    const saved = (node: string): string[] =>
      newestFirst.filter((line) => line.includes(node));
    return [
      {
        observed: saved("plan").at(-1),
        believed: either("step 1: [ 'plan' ]", "step 1: ['plan']"),
      },
      {
        observed: saved("flight").at(-1),
        believed: either(
          "step 2: [ 'plan', 'flight' ]",
          "step 2: ['plan', 'flight']",
        ),
        instead: either(
          "step 2: [ 'plan', 'flight', 'hotel' ]",
          "step 2: ['plan', 'flight', 'hotel']",
        ),
      },
    ];
  },
  "memory-saver-crash": ({ runs: [, sameProcess, restarted] }) => [
    {
      observed: [pathOf(sameProcess), outcomeOf(sameProcess)],
      believed: ["ship", "finished"],
    },
    {
      observed: outcomeOf(restarted),
      believed: "finished",
      instead: "EmptyInputError",
    },
  ],
  threads: ({ runs: [, second] }) => [
    {
      observed: finalState(second),
      believed: { order_id: "X999", found: false, status: "shipped" },
    },
  ],
  "interrupt-resumes-at-line": (trace) => [
    { observed: last(trace, "decision", 2), believed: "yes" },
    {
      observed: printed(trace).filter((line) => line.startsWith("emailing"))
        .length,
      believed: 1,
      instead: 2,
    },
  ],
  "same-input-resumes": ({ runs: [, second] }) => [
    {
      observed: [pathOf(second), outcomeOf(second)],
      believed: ["review", "finished"],
      instead: ["search > review", "paused"],
    },
  ],
  "parallel-interrupts": (trace, either) => [
    {
      observed: [finalState(trace.runs[1]) ?? {}, outcomeOf(trace.runs[1])],
      believed: [{ refund: "yes" }, "paused"],
      instead: either(
        [{ refund: "yes", closure: "yes" }, "finished"],
        [{}, "RuntimeError"],
      ),
    },
  ],
  "swallowed-interrupt": ({ runs: [run] }) => [
    {
      observed: [pathOf(run), outcomeOf(run)],
      believed: ["review > pay", "finished"],
    },
  ],
};
