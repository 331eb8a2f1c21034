import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { programsText } from "../../i18n/programs.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { languageOf } from "../../learner/code-language.ts";
import type { AnyRuntimeId } from "../../runtime/runtime.ts";
import { fold } from "../../trace/fold.ts";
import type { Recording } from "../../trace/recording.ts";
import type { Example } from "../../workbench/example.ts";
import { lazyRuntime } from "../../workbench/stores/lazy-runtime.ts";
import { Python } from "../../workbench/stores/python.ts";
import { RUNTIME_LOADERS } from "../../workbench/stores/runtime-loaders.ts";
import { isNotesWindow, readFragment } from "../address.ts";
import type { Deck } from "../deck.ts";
import { Presentation } from "../Presentation.tsx";
import { Waiting } from "../room/Waiting.tsx";
import { paginate } from "../slides/paginate.tsx";
import { shortened } from "./code-slides.ts";
import { planProgram } from "./plan-program.ts";
import { presentedFiles, type ProgramProblem } from "./presented.ts";
import { shareRecording } from "./share-recording.ts";

const TITLE_LENGTH = 60;
const WAITS = ["running", "awaitingRoom", "needsPython", "loadingPython"] as const;
type Wait = (typeof WAITS)[number];

interface Props {
  lang: Language;
  /** Presented when the address holds no program. */
  starter: Program;
  back: string;
}

function deckOf(files: Program, recording: Recording, ranIn: AnyRuntimeId, lang: Language): Deck {
  const title = shortened(readFragment().get("name") || programsText[lang].scratch, TITLE_LENGTH);
  // Anyone can write such an address.
  const example: Example = {
    name: "main",
    label: title,
    program: files,
    recording,
    ranIn,
    fromLink: true,
  };
  const trace = fold(recording.events);
  const slides = planProgram(example, trace, lang);
  return paginate(
    { title, slides, examples: [example], traces: new Map([[example.name, trace]]) },
    lang,
  );
}

/** Slides for the program in the address. */
export function ProgramTalk({ lang, starter, back }: Props): JSX.Element {
  const text = presentText[lang];
  const [state, setState] = useState<Deck | ProgramProblem | Wait>("running");
  const [agreed, setAgreed] = useState(false);
  const python = useMemo(() => new Python(), []);
  useEffect(() => {
    const given = readFragment().get("program");
    const follow = (): unknown => readFragment().get("program") !== given && location.reload();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    const given = readFragment().get("program");
    const files = given === null ? starter : presentedFiles(given);
    if (typeof files === "string") return setState(files);
    const isPython = languageOf(files) === "python";
    // Pressing Present asks for Python's download. Following somebody's link does not.
    const asked = agreed || document.referrer.startsWith(location.origin + back);
    if (isNotesWindow()) setState("awaitingRoom");
    else if (isPython && !asked) return setState("needsPython");
    else if (isPython) setState("loadingPython");
    const runtime = isPython ? python.runtime : lazyRuntime("builtin", RUNTIME_LOADERS.builtin);
    return shareRecording(files, runtime, isNotesWindow(), (recording) =>
      setState(deckOf(files, recording, runtime.id, lang)),
    );
  }, [lang, starter, back, python, agreed]);

  if (typeof state === "object") return <Presentation deck={state} lang={lang} back={back} />;
  const shown = state === "loadingPython" && python.started.value ? "running" : state;
  return (
    <Waiting
      title={workbenchText[lang].playground.title}
      message={text.program[shown]}
      failed={!WAITS.some((wait) => wait === shown)}
      back={back}
      lang={lang}
    >
      {shown === "needsPython" && (
        <button type="button" class="button primary" onClick={() => setAgreed(true)}>
          {text.makeSlides}
        </button>
      )}
      {shown === "loadingPython" && (
        <progress aria-label={text.program[shown]} max={100} value={python.downloaded.value} />
      )}
    </Waiting>
  );
}
