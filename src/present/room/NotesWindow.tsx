import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import type { Deck } from "../deck.ts";
import { neighbour, placeText } from "../place.ts";
import { notesOf } from "../slide.ts";
import { Markup } from "../slides/Markup.tsx";
import { SlideView } from "../slides/SlideView.tsx";
import { Stage } from "../slides/Stage.tsx";
import type { Talk } from "../talk.ts";
import { CommandButton } from "./CommandButton.tsx";
import { Timer } from "./Timer.tsx";
import "./NotesWindow.css";

const BUTTONS = ["previous", "next", "demo", "blank", "help"] as const;

interface Props {
  deck: Deck;
  talk: Talk;
  lang: Language;
}

/** The instructor's window: what the room sees, what the next press brings, and what to say. */
export function NotesWindow({ deck, talk, lang }: Props): JSX.Element {
  const text = presentText[lang];
  const { place, screen, blank } = talk.state.value;
  const slide = deck.slides[place.slide];
  const next = neighbour(place, 1, talk.beats);
  const notes = slide ? notesOf(slide, place.beat) : [];

  return (
    <div class="notes-window">
      <div class="notes-bar">
        <h1>{deck.title}</h1>
        <Timer lang={lang} />
        <nav aria-label={text.controls}>
          {BUTTONS.map((command) => (
            <CommandButton command={command} talk={talk} lang={lang} />
          ))}
        </nav>
      </div>
      <section class="notes-now" aria-label={text.now}>
        <h2>{blank ? text.nowBlank : screen === "demo" ? text.nowDemo : text.now}</h2>
        <Stage>
          <SlideView deck={deck} place={place} lang={lang} />
        </Stage>
      </section>
      <section class="notes-next" aria-label={text.upNext}>
        <h2>{next ? text.upNext : text.end}</h2>
        {next && (
          <Stage>
            <SlideView deck={deck} place={next} lang={lang} />
          </Stage>
        )}
      </section>
      <section
        key={placeText(place)}
        class="notes-text"
        aria-label={text.buttons.notes}
        tabIndex={0}
      >
        <h2>{text.buttons.notes}</h2>
        <Markup as="div" html={notes.join("") || `<p class="notes-aside">${text.noNotes}</p>`} />
      </section>
    </div>
  );
}
