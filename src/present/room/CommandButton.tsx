import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { obey } from "../obey.ts";
import type { Talk } from "../talk.ts";

interface Props {
  command: keyof (typeof presentText)["en"]["buttons"];
  talk: Talk;
  lang: Language;
}

export function CommandButton({ command, talk, lang }: Props): JSX.Element {
  const { screen, blank } = talk.state.value;
  const pressed = command === "demo" ? screen === "demo" : command === "blank" ? blank : undefined;
  const press = (event: JSX.TargetedMouseEvent<HTMLButtonElement>): void => {
    // After a click, space should move on and not press the button again.
    if (event.detail > 0) event.currentTarget.blur();
    obey(command, talk);
  };
  return (
    <button type="button" class="button" aria-pressed={pressed} onClick={press}>
      {presentText[lang].buttons[command]}
    </button>
  );
}
