import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import type { TemplateId } from "../../i18n/templates.ts";
import type { Example } from "../example.ts";
import { TraceFileGate } from "../export/TraceFileGate.tsx";
import type { LessonLinks } from "../lesson-links.ts";
import { LinkGate } from "../share/LinkGate.tsx";
import type { Bench } from "../stores/bench.ts";
import { Workbench } from "../Workbench.tsx";
import { ProgramBar } from "./ProgramBar.tsx";
import { PythonOffer } from "./PythonOffer.tsx";
import { PYTHON_SCRATCH, Shelf } from "./shelf.ts";
import { pythonExample, STARTER, Templates, type PythonTemplates } from "./templates.ts";

interface Props {
  lang: Language;
  starter: Example;
  templates: Readonly<Record<TemplateId, Program>>;
  python: PythonTemplates;
  lessons?: LessonLinks;
}

/** A workbench for the learner's own programs. */
export function Playground({ starter, templates: files, python, ...shared }: Props): JSX.Element {
  const examples = useMemo(
    () => [starter, pythonExample(python, STARTER, PYTHON_SCRATCH)],
    [starter, python],
  );
  const shelfOf = useMemo(() => {
    let shelf: Shelf | undefined;
    return (bench: Bench): Shelf =>
      (shelf ??= new Shelf(bench, new Templates(starter, files, python)));
  }, [starter, files, python]);
  const traceFiles = useSignal<readonly File[]>([]);
  return (
    <Workbench
      {...shared}
      id="playground"
      examples={examples}
      programBar={(bench) => (
        <ProgramBar
          shelf={shelfOf(bench)}
          lang={shared.lang}
          onTraceChosen={(chosen) => (traceFiles.value = chosen)}
        />
      )}
      notices={(bench) => (
        <>
          <LinkGate bench={bench} shelf={shelfOf(bench)} lang={shared.lang} />
          <TraceFileGate offered={traceFiles} shelf={shelfOf(bench)} lang={shared.lang} />
          <PythonOffer shelf={shelfOf(bench)} lang={shared.lang} />
        </>
      )}
    />
  );
}
