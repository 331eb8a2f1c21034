import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import type { Shelf } from "../playground/shelf.ts";
import type { Bench } from "../stores/bench.ts";
import type * as NoticeModule from "./LinkNotice.tsx";

interface Props {
  bench: Bench;
  shelf: Shelf;
  lang: Language;
}

/** Fetches the code that opens links, once the address has a fragment that could be one. */
export function LinkGate(props: Props): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof NoticeModule | "failed">();
  useLayoutEffect(() => {
    const look = (): void => {
      if (location.hash === "" || document.getElementById(location.hash.slice(1))) return;
      import("./LinkNotice.tsx").then(setLoaded, () => setLoaded("failed"));
    };
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);

  if (loaded !== "failed") return loaded ? <loaded.LinkNotice {...props} /> : null;
  return (
    <p class="notice" data-warning role="alert">
      <span>{workbenchText[props.lang].shareFailed}</span>
    </p>
  );
}
