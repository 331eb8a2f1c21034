import type { JSX } from "preact";
import { checkingText } from "../../i18n/checking.ts";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import { useLoaded } from "../use-loaded.ts";
import { Loading } from "./Loading.tsx";
import type { Asked } from "./score.ts";
import { entryOf, fetchTask, taskFor } from "./task.ts";

/** Which of a task's checks the learner's code passed, that code, and a solution. */
export function TaskResult({ asked, lang }: { asked: Asked; lang: Language }): JSX.Element {
  const text = mockText[lang];
  const { passed = [], files } = asked.turn;
  const { result: task, retry } = useLoaded(() => fetchTask(asked.card.id));
  const listing = (title: string, code?: string): JSX.Element => (
    <details>
      <summary>{title}</summary>
      <pre tabIndex={0}>{code}</pre>
    </details>
  );

  return (
    <>
      {!task && <Loading retry={retry} lang={lang} />}
      {task?.checks.length === passed.length && (
        <ul class="mock-checks">
          {task.checks.map(({ title }, index) => {
            const kind = passed[index] ? "passed" : "failed";
            return (
              <li data-check={kind}>
                <span role="img" aria-label={checkingText[lang].verdicts[kind]}>
                  <Icon name={passed[index] ? "check" : "close"} />
                </span>
                {title[lang]}
              </li>
            );
          })}
        </ul>
      )}
      {files && listing(text.ownCode, entryOf(files))}
      {task && listing(text.solution, taskFor(task, files).solution)}
    </>
  );
}
