import { pageLanguage } from "../../course/progress/page-language.ts";
import { interviewText } from "../../i18n/interview.ts";
import { isDue, onReview } from "../../learner/review.ts";
import { matches, searchOf, type Fields } from "./filter.ts";

/** Keeps the form, the address and the list in step. */
export function connectBank(bank: HTMLElement): void {
  const text = interviewText[pageLanguage()];
  const all = <Found extends HTMLElement>(selector: string): Found[] => [
    ...bank.querySelectorAll<Found>(selector),
  ];
  const [form] = all<HTMLFormElement>("form");
  if (!form) return;
  const rows = all("[data-listed]");
  const chosen = (): Fields => Object.fromEntries(new FormData(form));

  function show(): void {
    const filter = chosen();
    for (const row of rows) {
      row.dataset.due = isDue(row.dataset.listed ?? "") ? "1" : "0";
      row.hidden = !matches(row.dataset, filter);
    }
    const shown = rows.filter(({ hidden }) => !hidden).length;
    const none = filter.due ? text.noneDue : text.noneMatch;
    all("[role=status]")[0]?.replaceChildren(shown ? text.count(shown, rows.length) : none);
  }

  function change(): void {
    history.replaceState(
      null,
      "",
      Object.assign(new URL(location.href), { search: searchOf(chosen()) }),
    );
    show();
  }

  const asked = new URLSearchParams(location.search);
  for (const select of all<HTMLSelectElement>("select")) {
    select.value = asked.get(select.name) ?? "";
    // A value that is not on offer filters nothing.
    if (select.selectedIndex < 0) select.value = "";
  }
  for (const box of all<HTMLInputElement>("input")) box.checked = asked.get(box.name) === box.value;

  form.addEventListener("change", change);
  all("[data-clear]")[0]?.addEventListener("click", () => {
    form.reset();
    change();
  });
  onReview(show);
  show();
}
