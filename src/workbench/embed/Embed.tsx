import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { allRuns } from "../../trace/select.ts";
import type { LessonLinks } from "../lesson-links.ts";
import { replay } from "../share/replay.ts";
import { TaskNote } from "../share/TaskNote.tsx";
import type { Bench } from "../stores/bench.ts";
import { Workbench } from "../Workbench.tsx";
import { EmbedBar } from "./EmbedBar.tsx";
import { findEmbedded, type Embedded } from "./embedded.ts";
import "./Embed.css";

interface Props {
  lang: Language;
  lessons: LessonLinks;
  home: string;
}

function Shown({ embedded, lang, lessons }: Props & { embedded: Embedded }): JSX.Element {
  const { example, link, lesson } = embedded;
  const examples = useMemo(() => [example], [example]);
  const [missed, setMissed] = useState(false);
  const begin = useCallback(
    (bench: Bench): void => {
      const { trace, cursor } = bench.desk.value;
      const run = lesson && allRuns(trace.value)[lesson.run];
      if (run) cursor.select(run, lesson.step);
      if (link) void replay(bench, link.shared).then((outcome) => setMissed(outcome === "missed"));
    },
    [link, lesson],
  );
  const task = link?.shared.exercise?.task;

  return (
    <Workbench
      lang={lang}
      id="embed"
      examples={examples}
      lessons={lessons}
      throwaway
      embedded
      onBench={begin}
      programBar={(bench) => <EmbedBar bench={bench} embedded={embedded} lang={lang} />}
      notices={() => (
        <div class="link-notice" aria-live="polite">
          {task !== undefined && <TaskNote task={task} lang={lang} />}
          {missed && (
            <p class="notice" data-warning>
              <span>{shareText[lang].missed}</span>
            </p>
          )}
        </div>
      )}
    />
  );
}

/** A workbench for another site's iframe. It shows what its address names. */
export function Embed(props: Props): JSX.Element {
  const { lang, lessons, home } = props;
  const text = shareText[lang].embed;
  const [found, setFound] = useState<Embedded | string>();
  useEffect(() => {
    const look = async (): Promise<void> => {
      const { href } = location;
      const embedded = await findEmbedded(new URL(href), lessons, lang);
      if (location.href === href) setFound(embedded);
    };
    void look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [lessons, lang]);

  if (typeof found === "object")
    return <Shown key={found.example.name} {...props} embedded={found} />;
  return (
    <div class="embed-message">
      {found ? <p role="alert">{found}</p> : <p class="needs-script">{text.loading}</p>}
      <p class="without-script">{text.needsScript}</p>
      <a href={home}>Superstep</a>
    </div>
  );
}
