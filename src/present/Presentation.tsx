import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Language } from "../i18n/language.ts";
import { isNotesWindow, readFragment, writeFragment } from "./address.ts";
import type { Deck } from "./deck.ts";
import { obeyKeys } from "./obey.ts";
import { placeIn, placeText } from "./place.ts";
import { KeyList } from "./room/KeyList.tsx";
import { NotesWindow } from "./room/NotesWindow.tsx";
import { RoomWindow } from "./room/RoomWindow.tsx";
import { beatsOf } from "./slide.ts";
import { Talk } from "./talk.ts";

interface Props {
  deck: Deck;
  lang: Language;
  /** The page that the talk was started from. */
  back: string;
}

/** A deck in one of its two windows: the room's, or the instructor's notes. */
export function Presentation({ deck, lang, back }: Props): JSX.Element {
  const isNotes = useMemo(isNotesWindow, []);
  const talk = useMemo(() => {
    const beats = deck.slides.map(beatsOf);
    return new Talk(beats, placeIn(readFragment(), beats), isNotes);
  }, [deck, isNotes]);

  useLayoutEffect(() => {
    const follow = (): void => talk.goTo(placeIn(readFragment(), talk.beats));
    addEventListener("hashchange", follow);
    const stops = [
      talk.connect(location.pathname + (readFragment().get("program") ?? "")),
      obeyKeys(talk),
      effect(() => writeFragment("slide", placeText(talk.state.value.place))),
      () => removeEventListener("hashchange", follow),
    ];
    return () => stops.forEach((stop) => stop());
  }, [talk]);

  return (
    <>
      {isNotes ? (
        <NotesWindow deck={deck} talk={talk} lang={lang} />
      ) : (
        <RoomWindow deck={deck} talk={talk} lang={lang} back={back} />
      )}
      <KeyList lang={lang} />
    </>
  );
}
