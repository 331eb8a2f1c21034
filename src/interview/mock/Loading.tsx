import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { mockText } from "../../i18n/mock.ts";

interface Loaded<Result> {
  readonly result?: Result;
  /** Present after a failure. */
  readonly retry?: () => void;
}

/** Loads once for the component's life, unless it fails and is retried. */
export function useRetriable<Result>(load: () => Promise<Result>): Loaded<Result> {
  const [loaded, setLoaded] = useState<Loaded<Result>>({});
  function start(): void {
    setLoaded({});
    load().then(
      (result) => setLoaded({ result }),
      () => setLoaded({ retry: start }),
    );
  }
  useEffect(start, []);
  return loaded;
}

interface Props {
  retry?: () => void;
  failure?: string;
  lang: Language;
}

export function Loading({ retry, failure, lang }: Props): JSX.Element {
  const text = mockText[lang];
  if (!retry) return <p class="mock-note">{text.loading}</p>;
  return (
    <p class="mock-warning" role="alert">
      {failure ?? text.notLoaded}
      <button type="button" class="button" onClick={retry}>
        {text.retry}
      </button>
    </p>
  );
}
