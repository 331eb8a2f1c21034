import { mythText } from "../../i18n/myths.ts";
import { onProgress, progressProblem } from "../../learner/progress.ts";
import { castVote, isSettled, settle, voteOn, type Verdict } from "../../learner/votes.ts";
import { pageLanguage } from "../progress/page-language.ts";

/** Takes the vote, and opens the verdict once the learner has both voted and run the program. */
export function connectMyth(myth: HTMLElement): void {
  const id = myth.dataset.myth ?? "";
  const text = mythText[pageLanguage()];
  const choices = [...myth.querySelectorAll<HTMLElement>("[data-choice]")];
  const answer = find<HTMLDetailsElement>(myth, "details");
  const offer = find(myth, ".ballot-settle");
  const workbench = find(document, "[data-workbench]");

  function show(): void {
    const vote = voteOn(id);
    const settled = isSettled(id);
    const settling = offer.contains(document.activeElement);
    for (const choice of choices) {
      choice.ariaPressed = String(choice.dataset.choice === vote);
      // Not `disabled`, which would drop the keyboard's focus.
      choice.ariaDisabled = String(settled);
    }
    offer.hidden = !vote || settled;
    myth.toggleAttribute("data-settled", settled);
    find(myth, "[data-not-saved]").hidden = !vote || !progressProblem();
    if (!vote || !settled) return;
    const right = vote === myth.dataset.verdict;
    find(myth, "[data-result]").textContent = right ? text.right : text.voted(text.verdicts[vote]);
    answer.open = true;
    if (settling) find(myth, ".myth-verdict").focus();
  }

  function advance(): void {
    const running = workbench.dataset.runState === "running";
    find(myth, "[data-settle-hint]").textContent = running ? text.settling : text.settleHint;
    if (answer.open || Number(workbench.dataset.executions) > 0) settle(id);
  }

  for (const choice of choices) {
    choice.addEventListener("click", () => {
      castVote(id, choice.dataset.choice as Verdict);
      advance();
    });
  }
  find(myth, "[data-settle]").addEventListener("click", () => {
    find(workbench, "[data-run-button]").click();
  });
  answer.addEventListener("toggle", advance);
  new MutationObserver(advance).observe(workbench, {
    attributeFilter: ["data-executions", "data-run-state"],
  });
  onProgress(show);
  show();
}

function find<Found extends HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`A myth's page needs ${selector}.`);
  return found;
}
