import type { JSX } from "preact";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { HAS_PYTHON } from "../../runtime/python/asset-urls.ts";
import type { Bench } from "../../workbench/stores/bench.ts";
import { useLoaded } from "../use-loaded.ts";
import { Loading } from "./Loading.tsx";
import type { Asked } from "./score.ts";
import { entryOf, fetchTask, taskFor } from "./task.ts";
import { answerIn, answerLanguage, turnStore } from "./turn-store.ts";

interface Props {
  mockId: string;
  asked: Asked;
  lang: Language;
}

/** A workbench that runs the task's code but is given no checks, solution or declared difference. */
export function TaskBench({ mockId, asked, lang }: Props): JSX.Element {
  const { turn, card, index } = asked;
  const { result, retry } = useLoaded(async () => {
    const [{ Workbench }, task] = await Promise.all([
      import("../../workbench/Workbench.tsx"),
      fetchTask(card.id),
    ]);
    const label = interviewText[lang].tabs[card.kind === "bug" ? "bug" : "code"];
    // A site that cannot run Python could not grade it.
    const twin = HAS_PYTHON || answerLanguage(mockId, index) === "python" ? task.python : undefined;
    const python = twin && {
      program: twin.program,
      recording: twin.recording,
      store: turnStore(mockId, index, "python"),
    };
    const { program, recording } = task;
    const store = turnStore(mockId, index, "typescript");
    const examples = [{ name: card.id, label, program, recording, store, python }];
    const onBench = (bench: Bench): void => {
      bench.showLanguage(answerLanguage(mockId, index) ?? bench.language.value);
      bench.language.subscribe((language) => answerIn(mockId, index, language));
    };
    return { Workbench, task: { ...task, python: twin }, examples, onBench };
  });

  if (result && turn.submitted) {
    return (
      <div class="mock-stage mock-code">
        <pre tabIndex={0}>{entryOf(turn.files ?? taskFor(result.task).program)}</pre>
      </div>
    );
  }
  return (
    <div class="mock-stage mock-bench">
      {result ? (
        <result.Workbench
          lang={lang}
          id="mock"
          examples={result.examples}
          onBench={result.onBench}
          unaided
        />
      ) : (
        <Loading retry={retry} lang={lang} />
      )}
    </div>
  );
}
