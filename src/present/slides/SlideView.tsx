import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import type { Deck } from "../deck.ts";
import type { Place } from "../place.ts";
import { beatsOf, type Slide } from "../slide.ts";
import { Fitted } from "./Fitted.tsx";
import { ItemsView } from "./ItemsView.tsx";
import { Markup } from "./Markup.tsx";
import { QuestionView } from "./QuestionView.tsx";
import { RunGraph } from "./RunGraph.tsx";
import { RunStep } from "./RunStep.tsx";
import "./SlideView.css";

interface Props {
  deck: Deck;
  place: Place;
  lang: Language;
}

/** Two runs of one graph look alike, so a run's slide says which it is. */
function footOf({ title, examples }: Deck, slide: Slide, lang: Language): string {
  if (slide.kind === "title") return presentText[lang].keysHint;
  if (slide.kind !== "run") return title;
  const program = examples.find(({ name }) => name === slide.example)?.label;
  return `${program} · ${inspectorText[lang].runName(slide.run + 1)}`;
}

/** One beat of one slide, always 1280 x 720. `Stage` scales it. */
export function SlideView({
  deck,
  place: { slide: index, beat },
  lang,
}: Props): JSX.Element | null {
  const slide = deck.slides[index];
  if (!slide) return null;
  const trace = slide.kind === "run" ? deck.traces.get(slide.example) : undefined;
  const step =
    slide.kind === "run" ? trace?.runs[slide.run]?.steps[slide.steps[beat] ?? 0] : undefined;
  const beats = beatsOf(slide);
  const label = slide.label && <p class="slide-label">{slide.label}</p>;

  return (
    <div class="slide" data-kind={slide.kind} data-tone={slide.tone}>
      {step && <RunGraph step={step} lang={lang} />}
      <div class="slide-column">
        {slide.kind === "title" ? (
          <Fitted largest={34} floor={22}>
            {label}
            <Markup as="h2" html={slide.heading} />
            <Markup as="p" class="slide-description" html={slide.description} />
          </Fitted>
        ) : (
          <div class="slide-head">
            {label}
            <Markup as="h2" html={slide.heading} />
          </div>
        )}
        {"items" in slide && <ItemsView body={slide} page={beat} />}
        {slide.kind === "question" && <QuestionView body={slide} revealed={beat > 0} lang={lang} />}
        {step && <RunStep key={`${index}.${beat}`} step={step} lang={lang} />}
        <p class="slide-foot">
          <span>{footOf(deck, slide, lang)}</span>
          {"items" in slide && beats > 1 && <span>{presentText[lang].page(beat + 1, beats)}</span>}
          <span>{`${index + 1} / ${deck.slides.length}`}</span>
        </p>
      </div>
      <div
        class="slide-progress"
        style={{ width: `${(100 * index) / Math.max(1, deck.slides.length - 1)}%` }}
      />
    </div>
  );
}
