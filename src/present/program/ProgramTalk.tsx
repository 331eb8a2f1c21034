import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Program } from "../../engine/program.ts";
import type { Language } from "../../i18n/language.ts";
import { presentText } from "../../i18n/present.ts";
import { programsText } from "../../i18n/programs.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { fold } from "../../trace/fold.ts";
import type { Recording } from "../../trace/recording.ts";
import type { Example } from "../../workbench/example.ts";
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

interface Props {
  lang: Language;
  /** Presented when the address holds no program. */
  starter: Program;
  back: string;
}

function deckOf(files: Program, recording: Recording, lang: Language): Deck {
  const title = shortened(readFragment().get("name") || programsText[lang].scratch, TITLE_LENGTH);
  // Anyone can write such an address.
  const example: Example = {
    name: "main",
    label: title,
    program: files,
    recording,
    ranIn: "builtin",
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
  const [state, setState] = useState<Deck | ProgramProblem | "running" | "awaitingRoom">("running");
  useEffect(() => {
    const given = readFragment().get("program");
    addEventListener(
      "hashchange",
      () => readFragment().get("program") !== given && location.reload(),
    );
    const files = given === null ? starter : presentedFiles(given);
    if (typeof files === "string") return setState(files);
    if (isNotesWindow()) setState("awaitingRoom");
    return shareRecording(files, isNotesWindow(), (recording) =>
      setState(deckOf(files, recording, lang)),
    );
  }, [lang, starter]);

  if (typeof state === "object") return <Presentation deck={state} lang={lang} back={back} />;
  const failed = state !== "running" && state !== "awaitingRoom";
  return (
    <Waiting
      title={workbenchText[lang].playground.title}
      message={text.program[state]}
      failed={failed}
      back={back}
      lang={lang}
    />
  );
}
