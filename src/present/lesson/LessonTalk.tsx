import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { inPython, type Example } from "../../workbench/example.ts";
import { codeOfTalk } from "../address.ts";
import { tracesOf, type Deck } from "../deck.ts";
import { Presentation } from "../Presentation.tsx";
import { Waiting } from "../room/Waiting.tsx";
import { paginate } from "../slides/paginate.tsx";
import { inOneLanguage } from "./one-language.ts";
import { planLesson, type Cover } from "./plan-lesson.ts";
import { readBlocks } from "./read-blocks.ts";

interface Props {
  lang: Language;
  cover: Cover;
  examples: readonly Example[];
  back: string;
}

/** Makes the slides in the browser, which alone knows how much fits in its fonts. */
export function LessonTalk({ lang, cover, examples, back }: Props): JSX.Element {
  const [deck, setDeck] = useState<Deck>();
  useEffect(() => {
    const code = codeOfTalk();
    const source = document.querySelector<HTMLTemplateElement>("#lesson-source");
    const prose = source?.content.querySelector(".prose");
    const blocks = readBlocks(prose ? inOneLanguage(prose, code) : null, lang);
    const traces = tracesOf(examples.map((each) => (code === "python" && inPython(each)) || each));
    const slides = planLesson(cover, blocks, traces, lang);
    setDeck(paginate({ title: cover.title, slides, examples, traces }, lang));
    // Notes that are open already are reused, and only their fragment changes.
    const follow = (): unknown => codeOfTalk() !== code && location.reload();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [lang, cover, examples]);

  if (deck) return <Presentation deck={deck} lang={lang} back={back} />;
  return (
    <Waiting title={cover.title} message={presentText[lang].preparing} back={back} lang={lang} />
  );
}
