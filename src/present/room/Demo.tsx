import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { showStep } from "../../workbench/commands.ts";
import type { Bench } from "../../workbench/stores/bench.ts";
import type * as WorkbenchModule from "../../workbench/Workbench.tsx";
import type { Deck } from "../deck.ts";
import { placeText } from "../place.ts";
import { demoOf, type Html } from "../slide.ts";
import type { Talk } from "../talk.ts";
import { CommandButton } from "./CommandButton.tsx";
import { quotedLines } from "./quoted-lines.ts";
import "./Demo.css";

interface Props {
  deck: Deck;
  talk: Talk;
  lang: Language;
}

function spotlight(items: readonly Html[], bench: Bench): void {
  const desk = bench.desk.peek();
  const { body } = new DOMParser().parseFromString(`<pre>${items.join("\n")}</pre>`, "text/html");
  const lines = quotedLines(body.textContent.trim().split("\n"), desk.draft.program.peek());
  if (lines) desk.chosenFile.value = lines.file;
  desk.spotlight.value = lines;
}

/** The workbench, fetched when it is first asked for. It then stays, so that edits outlast a slide. */
export function Demo({ deck, talk, lang }: Props): JSX.Element {
  const text = presentText[lang];
  const { place, screen } = talk.state.value;
  const open = screen === "demo";
  const [loaded, setLoaded] = useState<typeof WorkbenchModule | "failed">();
  const frame = useRef<HTMLDivElement>(null);
  const openedAt = useRef<string>();
  const keepBench = useCallback((bench: Bench): void => void (talk.bench = bench), [talk]);

  useLayoutEffect(() => {
    if (!open) return;
    import("../../workbench/Workbench.tsx").then(setLoaded, () => setLoaded("failed"));
    frame.current?.focus();
    const slide = deck.slides[place.slide];
    // From the same beat, the demo is found as it was left.
    if (slide && openedAt.current !== placeText(place)) showStep(demoOf(slide, place.beat));
    openedAt.current = placeText(place);
  }, [open, deck, place]);

  useEffect(() => {
    const [slide, bench] = [deck.slides[place.slide], talk.bench];
    if (!open || !bench || slide?.kind !== "code") return undefined;
    // A frame later, since a tab that has just opened clears its own spotlight.
    const request = requestAnimationFrame(() => spotlight(slide.items, bench));
    return () => cancelAnimationFrame(request);
  }, [open, loaded, deck, talk, place.slide]);

  return (
    <div class="room-demo" ref={frame} tabIndex={-1} inert={!open}>
      {typeof loaded === "object" ? (
        <loaded.Workbench
          lang={lang}
          id="demo"
          examples={deck.examples}
          throwaway
          onBench={keepBench}
        />
      ) : (
        open && (
          <p role={loaded ? "alert" : "status"}>{loaded ? text.demoFailed : text.demoLoading}</p>
        )
      )}
      <div class="room-demo-bar">
        <span>{text.demoHint}</span>
        <CommandButton command="close" talk={talk} lang={lang} />
      </div>
    </div>
  );
}
