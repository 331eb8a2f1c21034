import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { v4 as uuid } from "uuid";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";
import { ended, newMock, timeLeft, type Length } from "../../learner/mocks/mock.ts";
import { allMocks, changeMock, mockProblem, onMocks, saveMock } from "../../learner/mocks/store.ts";
import { fetchCards } from "../bank/fetch-cards.ts";
import { useLoaded } from "../use-loaded.ts";
import { pickQuestions } from "./plan.ts";
import { Report } from "./Report.tsx";
import { Sitting } from "./Sitting.tsx";
import { Start } from "./Start.tsx";
import "./mock.css";

/** The address names the interview on show, so that a reload comes back to it. */
function remember(id: string | undefined): void {
  history.replaceState(null, "", id ? `?${new URLSearchParams({ id })}` : location.pathname);
}

/** One that is under way comes first. If its time ran out while the page was closed, it ends. */
function resume(): string | undefined {
  const open = allMocks().mocks.filter(({ endedAt }) => endedAt === undefined);
  for (const { id } of open.filter((mock) => timeLeft(mock, Date.now()) === 0)) {
    changeMock(id, (mock) => ended(mock, Date.now()));
  }
  return open[0]?.id ?? new URLSearchParams(location.search).get("id") ?? undefined;
}

export function MockInterview({ lang }: { lang: Language }): JSX.Element {
  const { result: cards, retry } = useLoaded(() => fetchCards(lang));
  const [stored, setStored] = useState<ReturnType<typeof allMocks>>({ mocks: [], unreadable: [] });
  const [shownId, setShownId] = useState<string>();
  const mock = stored.mocks.find(({ id }) => id === shownId);
  const problem = mockProblem();

  function show(id: string | undefined): void {
    remember(id);
    setShownId(id);
  }

  useLayoutEffect(() => {
    show(resume());
    setStored(allMocks());
    return onMocks(() => setStored(allMocks()));
  }, []);

  function start(minutes: Length): void {
    const asked = stored.mocks.flatMap(({ turns }) => turns.map(({ question }) => question));
    const questions = pickQuestions(cards ?? [], minutes, new Set(asked));
    const started = newMock(uuid(), minutes, questions, Date.now());
    saveMock(started);
    show(started.id);
  }

  return (
    <div class="mock">
      {problem && (
        <p class="mock-warning" role="alert">
          {mockText[lang].unsaved[problem]}
        </p>
      )}
      {!cards || !mock ? (
        <Start {...stored} cards={cards} retry={retry} lang={lang} onStart={start} onOpen={show} />
      ) : mock.endedAt === undefined ? (
        <Sitting mock={mock} cards={cards} lang={lang} />
      ) : (
        <Report
          key={mock.id}
          mock={mock}
          cards={cards}
          lang={lang}
          onLeave={() => show(undefined)}
        />
      )}
    </div>
  );
}
