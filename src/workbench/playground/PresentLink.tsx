import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { presentLinkText } from "../../i18n/present-link.ts";
import type * as LinkModule from "../../learner/share/link.ts";
import { entryName } from "./entry-name.ts";
import type { Entry } from "./shelf.ts";

const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** Leads to slides of the program as it now stands. The address holds a copy, so they read no storage. */
export function PresentLink({ entry, lang }: { entry: Entry; lang: Language }): JSX.Element {
  const [name, files] = [entryName(entry, lang), entry.desk.draft.program.value];
  const [links, setLinks] = useState<typeof LinkModule>();
  useEffect(() => {
    // If this fails to load, so would the slides, and the link stays inactive.
    import("../../learner/share/link.ts").then(setLinks, () => undefined);
  }, []);
  const href = useMemo(() => {
    const link = links?.writeLink({ files });
    if (!link) return undefined;
    // A program that is refused leaves its reason, for the slides' page to give.
    const program = typeof link === "string" ? link : link.fragment.slice(1);
    return `${ROOT}${lang}/present/playground/#${new URLSearchParams({ name, program }).toString()}`;
  }, [links, files, name, lang]);

  return (
    <a class="button quiet" href={href}>
      {presentLinkText[lang].present}
    </a>
  );
}
