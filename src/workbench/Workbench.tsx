import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Language } from "../i18n/language.ts";
import { workbenchText } from "../i18n/workbench.ts";
import { SETTINGS } from "../runtime/settings.ts";
import { Splitter } from "./controls/Splitter.tsx";
import { ViewGuard } from "./controls/ViewGuard.tsx";
import { EditorPane } from "./editor/EditorPane.tsx";
import type { Example } from "./example.ts";
import { Inspector } from "./inspector/Inspector.tsx";
import { Lessons, type LessonLinks } from "./lesson-links.ts";
import { RuntimeNotice } from "./runtime/RuntimeNotice.tsx";
import { Bench } from "./stores/bench.ts";
import { Toolbar } from "./Toolbar.tsx";
import { TwinNotice } from "./TwinNotice.tsx";
import { Unaided } from "./unaided.ts";
import { ShownNotation } from "./values/notation.ts";
import "./controls/notice.css";
import "./Workbench.css";

interface Props {
  lang: Language;
  /** Keys the drafts, such as "lesson/reducers". The same in every language. */
  id: string;
  examples: readonly Example[];
  lessons?: LessonLinks;
  /** Leaves out the findings, and the explanations of the engine's errors. */
  unaided?: boolean;
  /** Takes the place of the examples' tabs where the programs, and their files, are the learner's. */
  programBar?: (bench: Bench) => JSX.Element;
  /** Neither reads nor writes drafts, progress or the choice of runtime. Edits end with the page. */
  throwaway?: boolean;
  /** In another site's page: the built-in runtime alone, no Share or Export, and a fixed list of files. */
  embedded?: boolean;
  /** Shown between the toolbar and the panes. */
  notices?: (bench: Bench) => JSX.Element;
  /** Hands the bench to a page that drives it. */
  onBench?: (bench: Bench) => void;
}

const BUILTIN_ONLY = { ...SETTINGS, webcontainer: false };

/** The editor and the debugger, as an island that fills its container. */
export function Workbench({
  lang,
  id,
  examples,
  lessons = {},
  unaided = false,
  programBar,
  throwaway,
  embedded = false,
  notices,
  onBench,
}: Props): JSX.Element {
  const bench = useMemo(
    () => new Bench(id, examples, { throwaway, settings: embedded ? BUILTIN_ONLY : undefined }),
    [id, examples, throwaway, embedded],
  );
  useLayoutEffect(() => bench.connect(), [bench]);
  useLayoutEffect(() => onBench?.(bench), [bench, onBench]);
  const desk = bench.desk.value;
  const text = workbenchText[lang];

  return (
    <section
      class="workbench"
      aria-label={text.workbench}
      data-workbench
      data-has-python={bench.desks.some(({ language }) => language === "python") || undefined}
      data-run-state={desk.runState.value}
      data-runtime={desk.runtime.value}
      data-executions={bench.executions.value}
    >
      <Toolbar bench={bench} lang={lang} programBar={programBar?.(bench)} shares={!embedded} />
      {notices?.(bench)}
      <RuntimeNotice bench={bench} lang={lang} />
      <TwinNotice bench={bench} lang={lang} />
      <div class="workbench-panes">
        <EditorPane bench={bench} lang={lang} editsFiles={Boolean(programBar) && !embedded} />
        <Splitter label={text.resizeEditor} />
        <Lessons.Provider value={lessons}>
          <Unaided.Provider value={unaided}>
            <ShownNotation.Provider value={desk.language}>
              <ViewGuard cursor={desk.cursor} lang={lang}>
                <Inspector bench={bench} lang={lang} />
              </ViewGuard>
            </ShownNotation.Provider>
          </Unaided.Provider>
        </Lessons.Provider>
      </div>
    </section>
  );
}
