import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { reviewText } from "../../i18n/review.ts";
import { historyOf, loadScheduler, onReview } from "../../learner/review.ts";
import { fetchCards } from "../bank/fetch-cards.ts";
import { useLoaded } from "../use-loaded.ts";
import { Deck } from "./Deck.tsx";
import { Readiness } from "./Readiness.tsx";

export function Review({ lang }: { lang: Language }): JSX.Element {
  const text = reviewText[lang];
  const { result: loaded, retry } = useLoaded(() =>
    Promise.all([fetchCards(lang), loadScheduler()]),
  );
  const [, setChanges] = useState(0);

  useEffect(() => {
    const refresh = (): void => setChanges((count) => count + 1);
    // Cards fall due, and days end, while the page stays open.
    const timer = setInterval(refresh, 60_000);
    const stop = onReview(refresh);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);

  if (retry) return <p role="alert">{text.notLoaded}</p>;
  if (!loaded) return <p class="needs-script">{text.loading}</p>;
  const [cards, scheduler] = loaded;
  const all = cards.map((card) => ({ card, history: historyOf(card.id) }));
  const now = Date.now();
  return (
    <>
      <Deck lang={lang} all={all} now={now} scheduler={scheduler} />
      <Readiness lang={lang} all={all} now={now} />
    </>
  );
}
