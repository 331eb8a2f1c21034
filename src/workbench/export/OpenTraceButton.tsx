import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { programsText } from "../../i18n/programs.ts";
import { Icon } from "../controls/Icon.tsx";

interface Props {
  lang: Language;
  onChosen: (files: readonly File[]) => void;
}

export function OpenTraceButton({ lang, onChosen }: Props): JSX.Element {
  const text = programsText[lang];
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class="button quiet"
        title={text.openTraceHint}
        onClick={() => input.current?.click()}
      >
        <Icon name="upload" />
        <span class="workbench-toolbar-label">{text.openTrace}</span>
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          onChosen([...(currentTarget.files ?? [])]);
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
