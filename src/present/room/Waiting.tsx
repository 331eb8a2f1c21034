import type { ComponentChildren, JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import "./RoomWindow.css";

interface Props {
  title: string;
  message: string;
  failed?: boolean;
  back: string;
  lang: Language;
  children?: ComponentChildren;
}

/** Stands in for slides that are not ready, or cannot be made. */
export function Waiting({ title, message, failed, back, lang, children }: Props): JSX.Element {
  return (
    <div class="room-waiting">
      <h1>{title}</h1>
      <p role={failed ? "alert" : "status"}>{message}</p>
      {children}
      <a class="button" href={back}>
        {presentText[lang].leave}
      </a>
    </div>
  );
}
