import type { EditorState } from "@codemirror/state";
import type { Program } from "../../engine/program.ts";
import type { Answers, Topic } from "./protocol.ts";

/** What the editor's document is a part of. */
export interface Surroundings {
  program: Program;
  file: string;
  container: boolean;
  running: boolean;
}

/** Asks the service about a place in the editor's document. */
export type Ask = <T extends Topic>(
  topic: T,
  state: EditorState,
  position?: number,
) => Promise<Answers[T] | undefined>;

export const isScript = (file: string): boolean => /\.[cm]?[jt]s$/.test(file);
