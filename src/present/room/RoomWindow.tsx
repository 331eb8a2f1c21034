import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import type { Deck } from "../deck.ts";
import { notesBlocked } from "../obey.ts";
import { SlideView } from "../slides/SlideView.tsx";
import { Stage } from "../slides/Stage.tsx";
import type { Talk } from "../talk.ts";
import { CommandButton } from "./CommandButton.tsx";
import { Demo } from "./Demo.tsx";
import "./RoomWindow.css";

const BUTTONS = ["previous", "next", "demo", "notes", "fullScreen", "help"] as const;

interface Props {
  deck: Deck;
  talk: Talk;
  lang: Language;
  back: string;
}

/** The window on the projector. */
export function RoomWindow({ deck, talk, lang, back }: Props): JSX.Element {
  const text = presentText[lang];
  const { place, screen, blank } = talk.state.value;
  return (
    <div class="room" data-screen={screen} data-blank={blank || undefined}>
      <h1 class="visually-hidden">{deck.title}</h1>
      <div class="room-slides" inert={screen !== "slides"} aria-live="polite">
        <Stage>
          <SlideView deck={deck} place={place} lang={lang} />
        </Stage>
      </div>
      <Demo deck={deck} talk={talk} lang={lang} />
      <nav class="room-controls" aria-label={text.controls} hidden={screen !== "slides"}>
        {BUTTONS.map((command) => (
          <CommandButton command={command} talk={talk} lang={lang} />
        ))}
        <a class="button" href={back}>
          {text.leave}
        </a>
      </nav>
      {notesBlocked.value && (
        <p class="room-problem" role="alert">
          {text.notesBlocked}
        </p>
      )}
    </div>
  );
}
