import type { JSX } from "preact";
import type { Token } from "../../trace/format-value.ts";

export function Tokens({ tokens }: { tokens: readonly Token[] }): JSX.Element {
  return (
    <>
      {tokens.map(({ kind, text }) => (
        <span class={`value-${kind}`}>{text}</span>
      ))}
    </>
  );
}
