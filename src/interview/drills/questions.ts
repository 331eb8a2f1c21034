/** A drill's options are read from runs: the right one from its own, the rest from its variants'. */
import { valueAt } from "../../course/locate.ts";
import { formatValue } from "../../trace/format-value.ts";
import type { Run, Step } from "../../trace/model.ts";
import { Dice } from "./dice.ts";
import type { Drill } from "./drill.ts";
import type { Change } from "./variants.ts";

const MOST_OPTIONS = 4;

/** Each step's nodes. */
export type Path = readonly (readonly string[])[];
export type Result = { readonly printed: string } | { readonly thrown: string };

/** A way to misread the real run. It fills the places that the variants leave. */
export type Slip = "one-at-a-time" | "stops-early" | "last-twice" | "earlier-snapshot";

export interface Option<Answer> {
  readonly answer: Answer;
  /** Where a wrong option came from. The right one has none. */
  readonly mistake?: Change | Slip;
}

export interface Questions {
  readonly path: readonly Option<Path>[];
  readonly result: readonly Option<Result>[];
}

export function questionsOf(drill: Drill, run: Run, variantRuns: readonly Run[]): Questions {
  if (variantRuns.length !== drill.variants.length) throw new Error("a variant did not run");
  const dice = new Dice(`options ${drill.name}`);
  const printedAt = (step: Step): Result => ({
    printed: formatValue(valueAt(step, drill.key) ?? null),
  });

  function resultOf({ outcome, steps }: Run): Result {
    const last = steps.at(-1);
    if (outcome?.kind === "failed") return { thrown: outcome.error.name };
    if (outcome?.kind !== "finished" || !last) throw new Error("a run did not end");
    return printedAt(last);
  }

  function optionsOf<Answer>(
    read: (run: Run) => Answer,
    slips: Option<Answer>[],
  ): Option<Answer>[] {
    const all = [
      { answer: read(run) },
      ...variantRuns.map((each, i) => ({ answer: read(each), mistake: drill.variants[i]?.change })),
      ...slips,
    ];
    // The right answer comes first, so whatever agrees with it is dropped.
    const texts = all.map(({ answer }) => JSON.stringify(answer));
    const distinct = all.filter((_, index) => texts.indexOf(texts[index] ?? "") === index);
    return dice.shuffle(distinct.slice(0, MOST_OPTIONS));
  }

  const path = pathOf(run);
  return {
    path: optionsOf(pathOf, [
      { answer: path.flat().map((node) => [node]), mistake: "one-at-a-time" },
      { answer: [...path, ...path.slice(-1)], mistake: "last-twice" },
      { answer: path.slice(0, Math.max(path.length - 1, 1)), mistake: "stops-early" },
    ]),
    result: optionsOf(
      resultOf,
      run.steps
        .toReversed()
        .map((step) => ({ answer: printedAt(step), mistake: "earlier-snapshot" })),
    ),
  };
}

function pathOf({ steps }: Run): Path {
  return steps.map(({ nodes }) => nodes).filter((nodes) => nodes.length > 0);
}
