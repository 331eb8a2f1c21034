import { render } from "preact";
import type { Language } from "../../i18n/language.ts";
import type { Deck } from "../deck.ts";
import type { Slide } from "../slide.ts";
import { pageBreaks } from "./page-breaks.ts";
import { SlideView } from "./SlideView.tsx";

/** Splits each slide that is too long, by trying its pages out of sight. */
export function paginate(deck: Deck, lang: Language): Deck {
  const trial = document.body.appendChild(document.createElement("div"));
  trial.className = "slide-trial";
  const slides = deck.slides.map((slide, index): Slide => {
    if (!("items" in slide)) return slide;
    const pages = pageBreaks(slide.items, (starts, beat) => {
      const tried = { ...deck, slides: deck.slides.with(index, { ...slide, pages: starts }) };
      render(<SlideView deck={tried} place={{ slide: index, beat }} lang={lang} />, trial);
      return !trial.querySelector("[data-cramped]");
    });
    return { ...slide, pages };
  });
  render(null, trial);
  trial.remove();
  return { ...deck, slides };
}
