import type { Program } from "../../engine/program.ts";

/** Everything that the compiler reads besides the program. */
export interface Typings {
  /** Declarations and manifests, by their path under `/node_modules`. */
  files: Record<string, string>;
  /** What the built-in sandbox can import. */
  packages: string[];
}

/** Each question carries the whole program, so the page and the worker cannot drift apart. */
export interface Question {
  program: Program;
  file: string;
  /** Whether the program goes to WebContainer, where any package may be installed. */
  container: boolean;
  position: number;
}

export interface Span {
  from: number;
  to: number;
}

/** Why the compiler does not know a node's name. */
export type NodeAdvice =
  | { id: "unchained" | "added-later"; node: string; nodes: string[] }
  | { id: "no-such-node"; node: string; nearest?: string };

export type Problem = Span &
  ({ message: string; advice?: NodeAdvice } | { missingPackage: string });

export interface Description extends Span {
  signature: string;
  docs: string;
}

export interface Suggestion {
  name: string;
  kind: string;
  /** Lower comes first. */
  rank: number;
  /** The package to import it from, when it is not yet in scope. */
  source?: string;
}

export interface Answers {
  problems: Problem[];
  describe: Description | undefined;
  suggest: { from: number; inString: boolean; suggestions: Suggestion[] } | undefined;
}

export type Topic = keyof Answers;

export type LanguageService = { [T in Topic]: (question: Question) => Answers[T] };

export type WorkerRequest = { typingsUrl: string } | { topic: Topic; question: Question };
export type WorkerReply = { answer?: Answers[Topic]; error?: string };
