import { exerciseProgress, markHintsShown, onProgress } from "../../learner/progress.ts";

/** Keeps an exercise's card in step with progress: whether it is solved, and which hints were read. */
export function connectExerciseCard(card: HTMLElement): void {
  const id = card.dataset.exercise ?? "";
  const hints = [...card.querySelectorAll("exercise-hint")];

  function follow(): void {
    const { solved, hints: read } = exerciseProgress(id);
    card.toggleAttribute("data-solved", solved);
    hints.forEach((hint, index) => hint.toggleAttribute("data-read", index < read));
  }

  for (const [index, hint] of hints.entries()) {
    const details = hint.querySelector("details");
    if (!details) continue;
    const note = (): void => {
      if (details.open) markHintsShown(id, index + 1);
    };
    // It may have been opened before this script came.
    note();
    details.open = index < exerciseProgress(id).hints;
    details.addEventListener("toggle", note);
  }
  follow();
  onProgress(follow);
}
