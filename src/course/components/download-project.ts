import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { projectText } from "../../i18n/project.ts";
import { chosenCode } from "../../learner/code-choice.ts";
import { draftIdIn, loadDraft } from "../../learner/drafts.ts";
import { editedProgram } from "../../workbench/commands.ts";
import { saveProject } from "../../workbench/export/save-project.ts";

export interface ProjectOffer {
  readonly lang: Language;
  readonly title: string;
  readonly draftId: string;
  readonly tab: string;
  readonly tabLabel: string;
  readonly finished: Program;
  readonly finishedInPython?: Program;
}

type Source = "draft" | "example" | "unreadable";

/** The editor comes first: where storage is blocked or full, it has the only copy. */
function choose(offer: ProjectOffer): [Source, Program] {
  const { tab, draftId } = offer;
  const twin = chosenCode() === "python" ? offer.finishedInPython : undefined;
  const stored = loadDraft(draftIdIn(twin ? "python" : "typescript", draftId));
  const draft = editedProgram(tab) ?? (stored.kind === "saved" ? stored.program : undefined);
  if (draft) return ["draft", draft];
  return [stored.kind === "none" ? "example" : "unreadable", twin ?? offer.finished];
}

/** Downloads the learner's draft, or else the finished example. Returns what to tell them. */
export function downloadProject(offer: ProjectOffer): string {
  const [source, program] = choose(offer);
  const saved = projectText[offer.lang].saved[source];
  return saveProject(program, offer, (fileName) => saved(fileName, offer.tabLabel));
}
