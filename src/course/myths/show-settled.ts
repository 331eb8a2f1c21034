import { mythText } from "../../i18n/myths.ts";
import { isSettled, voteOn, type Verdict } from "../../learner/votes.ts";
import { pageLanguage } from "../progress/page-language.ts";

/** Writes into the index the verdicts that the learner has settled, and no others. */
export function showSettled(): void {
  const text = mythText[pageLanguage()];
  const rows = [...document.querySelectorAll<HTMLElement>("[data-listed-myth]")];
  const calls = rows.flatMap((row) => {
    const id = row.dataset.listedMyth ?? "";
    const verdict = row.dataset.verdict as Verdict;
    const call = voteOn(id) === verdict ? "right" : "wrong";
    const settled = isSettled(id);
    row.dataset.call = settled ? call : "open";
    const outcome = settled ? `${text.verdicts[verdict]} · ${text.standing[call]}` : "";
    row.querySelector("[data-outcome]")?.replaceChildren(outcome);
    return settled ? [call] : [];
  });
  const right = calls.filter((call) => call === "right").length;
  const tally = calls.length
    ? text.tally(calls.length, rows.length, right)
    : text.count(rows.length);
  document.querySelector("[data-tally]")?.replaceChildren(tally);
}
