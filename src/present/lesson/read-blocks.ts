import { courseText } from "../../i18n/course.ts";
import type { Language } from "../../i18n/language.ts";
import { escapeHtml, type Html } from "../slide.ts";
import type { Block, Link, Passage } from "./block.ts";

const FURNITURE = "script, svg, .project, .visually-hidden, .term-definition, .without-script";

const all = (root: Element, selector: string): Element[] => [...root.querySelectorAll(selector)];

/** A slide is no place to follow a link from, so links are reduced to their text. */
function htmlOf(element: Element | null): Html {
  const copy = element?.cloneNode(true) as Element | undefined;
  if (!copy) return "";
  all(copy, FURNITURE).forEach((each) => each.remove());
  all(copy, "a, .term").forEach((each) => each.replaceWith(...each.childNodes));
  return copy.innerHTML;
}

/** Markdown wraps the text of a loose list's item, or of a component, in paragraphs. */
function inlineOf(element: Element | null): Html {
  return htmlOf(element)
    .replace(/<\/?p>/g, " ")
    .trim();
}

function linksIn(element: Element): Link[] {
  return all(element, "[data-shows]").map(
    (link) => JSON.parse(link.getAttribute("data-shows") ?? "") as Link,
  );
}

function passageOf(element: Element): Passage {
  return { html: inlineOf(element), links: linksIn(element) };
}

function printedLines(element: Element): Html[] {
  return all(element, "samp").flatMap(({ textContent, classList }) =>
    textContent
      .split("\n")
      .map(escapeHtml)
      .map((line) =>
        classList.contains("error") ? `<span class="value-error">${line}</span>` : line,
      ),
  );
}

function readCallout(element: Element, lang: Language): Block {
  const text = courseText[lang];
  const label = element.getAttribute("aria-label");
  const inner = (selector: string): Html => inlineOf(element.querySelector(selector));
  const blocks = (selector: string): Block[] => readBlocks(element.querySelector(selector), lang);
  const [title, link] = [inner(":scope > .title"), linksIn(element).at(-1)];
  if (label === text.predict && link) {
    const options = all(element, "[data-option]").map((option) => ({
      html: inlineOf(option),
      right: option.getAttribute("data-option") === "right",
    }));
    return {
      kind: "predict",
      question: inner(".question"),
      options,
      answer: inner("predict-reveal"),
      link,
    };
  }
  if (label === text.mistake && link) {
    return { kind: "mistake", title, link, blocks: blocks(":scope > .flow > .flow") };
  }
  const start = element.querySelector(".exercise-start");
  const example = start && linksIn(start)[0]?.example;
  if (example) {
    const hints = all(element, "exercise-hint details > .flow").map(inlineOf);
    return { kind: "exercise", title, example, task: blocks("[data-exercise] > .flow"), hints };
  }
  if (label === text.recap) return { kind: "recap", points: all(element, "li").map(inlineOf) };
  if (label === text.interview)
    return { kind: "interview", question: title, answer: inner("details > .flow") };
  return {
    kind: "aside",
    html: `<p><b>${inner(".label")}</b></p>${htmlOf(element.querySelector(".flow"))}`,
  };
}

function readBlock(element: Element, lang: Language): Block {
  const example = element.getAttribute("data-quotes") ?? undefined;
  if (element.matches("h2, h3")) return { kind: "heading", html: inlineOf(element) };
  if (element.matches("p")) return { kind: "paragraph", ...passageOf(element) };
  if (element.matches("ul, ol")) {
    return {
      kind: "list",
      ordered: element.matches("ol"),
      items: [...element.children].map(passageOf),
    };
  }
  if (element.matches(".callout")) return readCallout(element, lang);
  if (element.querySelector("samp"))
    return { kind: "output", example, lines: printedLines(element) };
  const lines = all(element, ".line").map(htmlOf);
  if (lines.length > 0) return { kind: "code", example, lines };
  const [head, ...rows] = all(element, "tr").map(htmlOf);
  if (head) return { kind: "table", head, rows, link: linksIn(element)[0] };
  return { kind: "aside", html: htmlOf(element) };
}

/** Reads a lesson as its page renders it. What has no slide of its own becomes a note. */
export function readBlocks(prose: Element | null, lang: Language): Block[] {
  return [...(prose?.children ?? [])]
    .filter((element) => !element.matches("script, style, link"))
    .map((element) => readBlock(element, lang));
}
