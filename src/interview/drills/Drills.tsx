import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drillText } from "../../i18n/drills.ts";
import type { Language } from "../../i18n/language.ts";
import { Segmented } from "../../workbench/actions/Segmented.tsx";
import { anySeed, LARGEST_SEED, queryOf, readAddress } from "./address.ts";
import type { Address, AddressFault, Level } from "./address.ts";
import { DrillView, type Course } from "./DrillView.tsx";
import "./Drills.css";

/** Keeps the drill on show and the page's address the same. */
export function Drills({ lang, ...course }: Course & { lang: Language }): JSX.Element {
  const text = drillText[lang];
  const [shown, setShown] = useState<Address | AddressFault>();
  const [focused, setFocused] = useState(false);
  const address = shown && "seed" in shown ? shown : undefined;

  function followUrl(): void {
    const read = readAddress(location.search, anySeed());
    if ("seed" in read) history.replaceState(null, "", queryOf(read));
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-language]")) {
      link.search = location.search;
    }
    setShown(read);
  }

  function draw(level: Level, takeFocus: boolean): void {
    history.pushState(null, "", queryOf({ level, seed: anySeed() }));
    setFocused(takeFocus);
    followUrl();
  }

  useEffect(() => {
    followUrl();
    addEventListener("popstate", followUrl);
    return () => removeEventListener("popstate", followUrl);
  }, []);

  return (
    <div class="drills">
      <div class="drills-head">
        <h1>{text.title}</h1>
        <p>{text.description}</p>
        <p class="without-script">{text.needsScript}</p>
        {shown && (
          <div class="drills-bar">
            <Segmented<`${Level}`>
              label={text.level}
              options={text.levels}
              value={address && `${address.level}`}
              onChange={(level) => draw(Number(level) as Level, false)}
            />
            {address && <a href={queryOf(address)}>{text.link(address.seed)}</a>}
          </div>
        )}
      </div>
      {shown && "part" in shown && (
        <div class="drill-text">
          <p role="alert">{text.faults[shown.part](shown.given, LARGEST_SEED)}</p>
          <button type="button" class="button primary" onClick={() => draw(1, true)}>
            {text.another}
          </button>
        </div>
      )}
      {address && (
        <DrillView
          key={queryOf(address)}
          {...course}
          lang={lang}
          address={address}
          focused={focused}
          onNext={() => draw(address.level, true)}
        />
      )}
    </div>
  );
}
