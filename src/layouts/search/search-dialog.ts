import type { Language } from "../../i18n/language.ts";
import { searchText } from "../../i18n/search.ts";
import { find, type Hit } from "./find.ts";

function element(tag: string, properties: object, ...children: Node[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function itemFor({ url, title, section, excerpt }: Hit): HTMLElement {
  const link = element(
    "a",
    { href: url },
    element("strong", { textContent: title }),
    element("small", { textContent: section ?? "" }),
    element("span", { innerHTML: excerpt }),
  );
  return element("li", {}, link);
}

/** Brings the search dialog to life. */
export function connectSearch(dialog: HTMLDialogElement): void {
  const text = searchText[dialog.dataset.lang as Language];
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ul");
  if (!input || !status || !list) return;

  const search = async (): Promise<void> => {
    const query = input.value;
    const isBlank = query.trim() === "";
    if (!isBlank && !list.firstChild) status.textContent = text.status.searching;
    const hits = isBlank ? [] : await find(query).catch(() => undefined);
    if (input.value !== query) return;
    list.replaceChildren(...(hits ?? []).map(itemFor));
    const otherwise = !hits ? "failed" : isBlank ? "idle" : "none";
    status.textContent = hits?.length ? text.found(hits.length) : text.status[otherwise];
  };

  input.addEventListener("input", (event) => (event as InputEvent).isComposing || void search());
  input.addEventListener("compositionend", () => void search());
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const links = [...list.querySelectorAll("a")];
    const stops: HTMLElement[] = [input, ...links];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Enter" && at === 0) links[0]?.click();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    // A search field would take the first Escape to clear itself.
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  // A hit on the open page only scrolls it, and a click on the dialog itself is on its backdrop.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });
  // Typing may have begun before this module arrived.
  void search();
}
