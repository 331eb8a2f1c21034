/** Fills in the places that the page's HTML keeps for progress. */
import { progressText } from "../../i18n/progress.ts";
import { markVisited, onProgress, progressProblem } from "../../learner/progress.ts";
import { lessonToContinue, standingIn, type Standing } from "../../learner/standing.ts";
import { probeStorage } from "../../learner/storage.ts";
import { pageUrl } from "../routes.ts";
import { pageLanguage } from "./page-language.ts";

type LinkedLesson = Standing & { readonly link: HTMLAnchorElement };

const lang = pageLanguage();
const text = progressText[lang];

export function recordVisit(): void {
  const slug = all("[data-visiting]")[0]?.dataset.visiting;
  if (!slug) return;
  markVisited(slug);
  addEventListener("pageshow", ({ persisted }) => persisted && markVisited(slug));
}

/** Now, and whenever progress changes in this tab or another. */
export function showProgress(): void {
  paint();
  onProgress(paint);
}

function paint(): void {
  const course = all<HTMLAnchorElement>("a[data-progress-of]").map((link) => {
    const { progressOf: slug = "", exercises = "" } = link.dataset;
    return { link, ...standingIn({ slug, exercises: exercises.split(" ").filter(Boolean) }) };
  });
  course.forEach(paintLesson);
  paintTotals(course);
  paintContinue(course);
  const problem = progressProblem() ?? probeStorage();
  write("[data-save-problem]", problem ? text.problems[problem] : "");
}

function paintLesson({ link, state, solved, exercises, solutionsSeen }: LinkedLesson): void {
  link.dataset.state = state;
  const count = state === "new" ? text.exercises(exercises) : text.solved(solved, exercises);
  write("[data-standing]", text.states[state] + (exercises ? ` · ${count}` : ""), link);
  for (const tag of all("[data-solution-seen]", link)) tag.hidden = solutionsSeen === 0;
}

function paintTotals(course: readonly LinkedLesson[]): void {
  const totals = {
    visited: course.filter(({ state }) => state !== "new").length,
    solved: course.reduce((sum, { solved }) => sum + solved, 0),
    seen: course.reduce((sum, { solutionsSeen }) => sum + solutionsSeen, 0),
  };
  for (const [name, total] of Object.entries(totals)) {
    for (const figure of all(`[data-total=${name}]`)) {
      figure.textContent = `${total} / ${figure.dataset.of}`;
    }
  }
  all("[data-segment]").forEach((segment, index) => (segment.dataset.state = course[index]?.state));
}

function paintContinue(course: readonly LinkedLesson[]): void {
  const next = lessonToContinue(course)?.link;
  const begun = course.some(({ state }) => state !== "new");
  for (const link of all<HTMLAnchorElement>("[data-continue]")) {
    link.href = next?.getAttribute("href") ?? pageUrl(lang, "playground/");
    link.toggleAttribute("data-begun", begun);
  }
  write("[data-up-next]", next?.dataset.title ?? text.allDone);
}

function all<Found extends HTMLElement>(selector: string, root: ParentNode = document): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

function write(selector: string, content: string, root?: ParentNode): void {
  for (const element of all(selector, root)) element.textContent = content;
}
