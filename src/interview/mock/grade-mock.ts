import type { Program } from "../../engine/program.ts";
import { languageOf } from "../../learner/code-language.ts";
import { withTurn } from "../../learner/mocks/mock.ts";
import { changeMock, loadMock } from "../../learner/mocks/store.ts";
import { gradeToEnd } from "../../runtime/grade-to-end.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { Python } from "../../workbench/stores/python.ts";
import { RUNTIME_LOADERS } from "../../workbench/stores/runtime-loaders.ts";
import { isRight } from "../predict/reply.ts";
import { feedReview } from "../question/visit.ts";
import type { Asked } from "./score.ts";
import { fetchTask } from "./task.ts";

let builtin: Runtime | undefined;
const python = new Python();

async function runChecks(question: string, files: Program): Promise<boolean[]> {
  const { checks } = await fetchTask(question);
  const sandbox =
    languageOf(files) === "python" ? python.runtime : (builtin ??= await RUNTIME_LOADERS.builtin());
  const { trace, verdicts } = await gradeToEnd((hear) => sandbox.start(files, hear), checks);
  // That is the site's failure, not the learner's.
  if (trace.ending?.kind === "broken" && trace.ending.cause === "load") {
    throw new Error("The engine did not load.");
  }
  return verdicts.map(({ kind }) => kind === "passed");
}

/** Empty for a question that was not attempted. */
async function gradeTurn({ turn, card }: Asked): Promise<boolean[]> {
  if (!card.prediction) return turn.files ? runChecks(card.id, turn.files) : [];
  return turn.reply.some(Boolean) ? [isRight(card.prediction, turn.reply)] : [];
}

/** Grades what has no grade yet, and tells review once. Rejects if code cannot be run. */
export async function gradeMock(id: string, gradable: readonly Asked[]): Promise<void> {
  const ungraded = ({ index }: Asked): boolean => !loadMock(id)?.turns[index]?.passed;
  for (const asked of gradable.filter(ungraded)) {
    const passed = await gradeTurn(asked);
    // Another tab may have been quicker.
    if (!ungraded(asked)) continue;
    changeMock(id, (mock) => withTurn(mock, asked.index, { passed }));
    if (passed.length > 0) feedReview(asked.card.id, passed.every(Boolean) ? "good" : "again");
  }
}
