import type { JSX } from "preact";
import { ENTRY_FILE } from "../../engine/program.ts";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import { useLoaded } from "../use-loaded.ts";
import { Loading } from "./Loading.tsx";
import type { Asked } from "./score.ts";
import { fetchTask } from "./task.ts";
import { turnStore } from "./turn-store.ts";

interface Props {
  mockId: string;
  asked: Asked;
  lang: Language;
}

/** A workbench that runs the task's code but is given neither its checks nor its solution. */
export function TaskBench({ mockId, asked, lang }: Props): JSX.Element {
  const { turn, card, index } = asked;
  const { result, retry } = useLoaded(async () => {
    const [{ Workbench }, { program, recording }] = await Promise.all([
      import("../../workbench/Workbench.tsx"),
      fetchTask(card.id),
    ]);
    const label = interviewText[lang].tabs[card.kind === "bug" ? "bug" : "code"];
    const store = turnStore(mockId, index);
    return { Workbench, program, examples: [{ name: card.id, label, program, recording, store }] };
  });

  if (result && turn.submitted) {
    return (
      <div class="mock-stage mock-code">
        <pre tabIndex={0}>{(turn.files ?? result.program)[ENTRY_FILE]}</pre>
      </div>
    );
  }
  return (
    <div class="mock-stage mock-bench">
      {result ? (
        <result.Workbench lang={lang} id="mock" examples={result.examples} unaided />
      ) : (
        <Loading retry={retry} lang={lang} />
      )}
    </div>
  );
}
