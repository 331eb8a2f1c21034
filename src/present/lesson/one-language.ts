import type { CodeLanguage } from "../../learner/code-language.ts";

/** A copy of a lesson's prose as a reader of that code language sees it, with no wrapper left. */
export function inOneLanguage(prose: Element, language: CodeLanguage): Element {
  const copy = prose.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll("[data-code]")) {
    if (part.getAttribute("data-code") !== language) part.remove();
    else if (part.matches("code")) part.removeAttribute("data-code");
    else part.replaceWith(...part.childNodes);
  }
  for (const pair of copy.querySelectorAll("[data-twins]")) pair.replaceWith(...pair.childNodes);
  // A paragraph or an item that was all in the other language.
  for (const part of copy.querySelectorAll("p, li")) if (!part.innerHTML.trim()) part.remove();
  return copy;
}
