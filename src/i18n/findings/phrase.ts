import type { Spelling } from "../spelling.ts";

/** A sentence in parts: plain text, and lists of names or values to be shown as code. */
export type Phrase = readonly (string | readonly string[])[];

/** What a finding says. */
export interface Wording {
  readonly title: Phrase;
  readonly evidence: Phrase;
  readonly fix: Phrase;
}

/** Whether the finding is about a run's input, and if not, which node it is about. */
export interface Subject {
  readonly node: string;
  readonly input: boolean;
  readonly code: Spelling;
}

/**
 * A template whose strings and lists become code, as does its own text between tildes. They are
 * kept apart from the sentence, so no character in a program's names can act as markup.
 */
export function say(
  text: TemplateStringsArray,
  ...slots: (string | number | readonly string[])[]
): Phrase {
  return text.flatMap((stretch, i): Phrase => {
    const parts = stretch.split("~").map((part, j) => (j % 2 ? [part] : part));
    const slot = slots[i];
    if (slot === undefined) return parts;
    return [...parts, typeof slot === "number" ? String(slot) : [slot].flat()];
  });
}

/** The call that makes a node wait for all of `sources`. */
export function listEdge({ node, code }: Subject, sources: readonly string[]): string {
  const names = [...new Set(sources)].map((source) => JSON.stringify(source));
  return `${code.addEdge}([${names.join(", ")}], ${JSON.stringify(node)})`;
}
