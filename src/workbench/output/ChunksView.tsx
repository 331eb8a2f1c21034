import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { Capped } from "../controls/Capped.tsx";
import type { Cursor } from "../stores/cursor.ts";
import { ValueView } from "../values/ValueView.tsx";

/** What `stream` yields for the selected step in each mode, in the engine's order. */
export function ChunksView({ cursor, lang }: { cursor: Cursor; lang: Language }): JSX.Element {
  const text = workbenchText[lang];
  const chunks = cursor.position.value.step?.chunks ?? [];

  return (
    <div class="output-panel chunks" role="tabpanel" aria-label={text.chunks} tabIndex={0}>
      {chunks.length === 0 && <p class="inspector-empty">{text.chunksEmpty}</p>}
      <Capped items={chunks} lang={lang}>
        {({ mode, value }) => (
          <div class="chunk" data-chunk={mode}>
            <code>{mode}</code>
            <ValueView value={value} lang={lang} />
          </div>
        )}
      </Capped>
    </div>
  );
}
