import { useEffect, useState } from "preact/hooks";

interface Loaded<Result> {
  readonly result?: Result;
  /** Present after a failure. */
  readonly retry?: () => void;
}

/** Loads once for the component's life, unless it fails and is retried. */
export function useLoaded<Result>(load: () => Promise<Result>): Loaded<Result> {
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
