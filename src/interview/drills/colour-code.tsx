import type { ComponentChild } from "preact";
import { colourTokens } from "../../workbench/editor/colour-tokens.ts";

export function colourCode(code: string): ComponentChild[] {
  return colourTokens(code).flatMap((line, index) => [
    index > 0 && "\n",
    ...line.map(({ text, colour }) =>
      colour ? <span style={{ color: colour }}>{text}</span> : text,
    ),
  ]);
}
