import type { JSX } from "preact";

/** A catalogue's sentence, in which backticks mark code. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
