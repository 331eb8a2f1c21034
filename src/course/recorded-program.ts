import type { Program } from "../engine/program.ts";
import type { CodeLanguage } from "../learner/code-language.ts";
import type { Trace } from "../trace/model.ts";
import type { Recording } from "../trace/recording.ts";
import type { MarkedSource } from "./regions.ts";

/** A program of the content's, and what happened when it ran. */
export interface RecordedProgram {
  readonly language: CodeLanguage;
  readonly source: MarkedSource;
  readonly program: Program;
  readonly recording: Recording;
  readonly trace: Trace;
}
