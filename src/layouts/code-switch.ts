import { aroundCodeChange, chooseCode, onCodeChosen } from "../learner/code-choice.ts";
import type { CodeLanguage } from "../learner/code-language.ts";

/** The header and the text's own bar cover about this much of the window. */
const COVERED_PX = 100;

/** Snippets differ in length, so this holds still the first block in view that both languages show. */
function holdPlace(panes: HTMLElement): () => void {
  const anchor = [...panes.querySelectorAll("article :is(h1, h2, h3, p, li)")].find(
    (block) => !block.closest("[data-code]") && block.getBoundingClientRect().bottom > COVERED_PX,
  );
  const top = (): number => anchor?.getBoundingClientRect().top ?? 0;
  const before = top();
  return () => scrollBy({ top: top() - before, behavior: "instant" });
}

/** Lets the selects switch the text, which need not wait for the workbench to hydrate. */
export function connectCodeSwitch(panes: HTMLElement): void {
  const selects = [...panes.querySelectorAll<HTMLSelectElement>(".code-language select")];
  aroundCodeChange(() => holdPlace(panes));
  onCodeChosen((language) => selects.forEach((select) => (select.value = language)));
  for (const select of selects) {
    select.addEventListener("change", () => chooseCode(select.value as CodeLanguage));
  }
  // One may have been used before this script came.
  if (selects.some(({ value }) => value === "python")) chooseCode("python");
}
