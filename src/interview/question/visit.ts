/** What happens during one visit to a question's page. */
import { exerciseProgress } from "../../learner/progress.ts";
import { rate, type Grade } from "../../learner/review.ts";
import { onChecked } from "../../workbench/commands.ts";

const reveal = (): HTMLDetailsElement | null => document.querySelector("details[data-reveal]");
let peeked = false;

export function hasPeeked(): boolean {
  return peeked || reveal()?.open === true;
}

export function revealAnswer(): void {
  reveal()?.setAttribute("open", "");
}

export function feedReview(id: string, grade: Grade): void {
  // If the scheduler cannot be fetched, the card keeps the schedule that it had.
  rate(id, grade).catch(() => undefined);
}

/** However often Check is pressed, review hears of the first failure and of the first pass. */
export function connectQuestion(id: string): void {
  reveal()?.addEventListener("toggle", () => (peeked = true));
  let heard: "failure" | "pass" | undefined;
  onChecked((exercise, passed) => {
    if (heard === "pass" || (heard && !passed)) return;
    heard = passed ? "pass" : "failure";
    const helped = hasPeeked() || exerciseProgress(exercise).solutionSeen;
    feedReview(id, passed ? (helped ? "hard" : "good") : "again");
  });
}
