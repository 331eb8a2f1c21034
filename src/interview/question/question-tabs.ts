import { highlight } from "../../course/highlight.ts";
import { loadExercise } from "../../course/load-exercise.ts";
import { ENTRY_FILE } from "../../engine/program.ts";
import { interviewText } from "../../i18n/interview.ts";
import type { Language } from "../../i18n/language.ts";
import type { Example } from "../../workbench/example.ts";
import type { Card } from "../bank/card.ts";
import { mainProgramOf } from "../bank/main-program.ts";
import { folderOf } from "../bank/read-bank.ts";

/** The workbench's tabs beside a question. None, if it is only talked through. */
export async function questionTabs(card: Card, lang: Language): Promise<Example[]> {
  const { id, kind } = card;
  const labels = interviewText[lang].tabs;
  const folder = folderOf(id);
  const tabs: Example[] = [];
  if (kind === "bug" || kind === "code") {
    const placement = { name: "task", label: labels[kind], id: `interview/${id}`, lang };
    tabs.push(await loadExercise(folder, placement));
  }
  const main = await mainProgramOf({ folder });
  if (main) {
    const code = main.program[ENTRY_FILE] ?? "";
    tabs.push({
      ...main,
      name: "main",
      label: kind === "design" ? labels.design : labels.main,
      opensAtInput: kind !== "predict",
      // A veiled workbench has its editor by the time that it is seen.
      highlighted: kind === "explain" ? { [ENTRY_FILE]: await highlight(code) } : undefined,
    });
  }
  return tabs;
}
