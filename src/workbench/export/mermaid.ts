import { graphText } from "../../i18n/graph.ts";
import type { Language } from "../../i18n/language.ts";
import { displayName } from "../../trace/names.ts";
import { isTerminal, type Diagram, type DiagramEdge } from "../graph/diagram.ts";
import { printable } from "./printable.ts";

const ARROWS: Record<DiagramEdge["kind"], string> = {
  fixed: "-->",
  conditional: "-.->",
  command: "-.->",
  send: "==>",
  join: "-->",
  error: "-.->",
  call: "-->",
  possible: "-.->",
  implicit: "-.->",
};

/** Letters, digits, commas and Chinese punctuation. */
const WORD = /[\p{L}\p{M}\p{N},\u3001-\u301f\uff01-\uff5e]/u.source;
/** Words, and one `_`, `-` or space between two. Mermaid finds "direction TB" even between quotes. */
const PLAIN_OR_NOT = new RegExp(
  `${WORD}+|(?<=[\\p{L}\\p{N}])[_-](?=[\\p{L}\\p{N}])|(?<=${WORD})(?<!direction) (?=${WORD})|(.)`,
  "gu",
);

/** A label may hold Markdown, HTML, maths and icons, so all else is written as an entity code. */
function quoted(text: string): string {
  const escaped = printable(text || " ").replace(PLAIN_OR_NOT, (plain, other?: string) =>
    other === undefined ? plain : `#${other.codePointAt(0)};`,
  );
  return `"${escaped}"`;
}

/** A flowchart. Nodes go by number, so a name such as `end` is only ever a label. */
export function mermaidOf({ nodes, edges }: Diagram, lang: Language): string {
  const ids = new Map(nodes.map(({ name }, index) => [name, `n${index}`]));
  const boxes = nodes.map(({ name, subgraph }) => {
    const label = quoted(displayName(name));
    const shape = isTerminal(name) ? `([${label}])` : subgraph ? `[[${label}]]` : `(${label})`;
    return ids.get(name) + shape;
  });
  const arrows = edges.flatMap(({ from, to, kind, labels }) => {
    if (!ids.has(from) || !ids.has(to)) return [];
    // Mermaid has too few kinds of line to tell the others apart.
    const named = kind === "fixed" || kind === "conditional" ? [] : [graphText[lang].kinds[kind]];
    const words = [...named, ...labels];
    const label = words.length > 0 ? `|${quoted(words.join(", "))}|` : "";
    return `${ids.get(from)} ${ARROWS[kind]}${label} ${ids.get(to)}`;
  });
  return `${["flowchart TD", ...boxes, ...arrows].join("\n  ")}\n`;
}
