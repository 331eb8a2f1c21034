import { displayName } from "../../trace/names.ts";
import { isTerminal, type DiagramEdge, type DiagramNode } from "./diagram.ts";

/** Text as it is drawn, and the room it needs. */
export interface Caption {
  readonly text: string;
  readonly width: number;
  readonly height: number;
}

export const NODE_HEIGHT = 32;
export const LINE_HEIGHT = 15;

// In step with the font sizes in the style sheets. Monospace glyphs are about 0.6 em wide.
const NODE_COLUMN = 13 * 0.605;
const LABEL_COLUMN = 11 * 0.605;
const MAX_LABELS = 5;
const MAX_COLUMNS = 24;
const WIDE = /[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\ufe30-\uff60]|\p{Extended_Pictographic}/u;

export function nodeCaption({ name, wraps }: DiagramNode): Caption {
  if (isTerminal(name)) return { text: displayName(name), width: 60, height: 22 };
  const shown = displayName(name);
  const lines = (wraps || shown !== name ? halves(shown) : [shown]).map(fit);
  const columns = Math.max(...lines.map((line) => line.columns));
  return {
    text: lines.map((line) => line.text).join("\n"),
    width: Math.max(64, Math.ceil(columns * NODE_COLUMN) + 24),
    height: NODE_HEIGHT + (lines.length - 1) * (LINE_HEIGHT - 3),
  };
}

/** A long name, broken after the separator nearest its middle. */
function halves(name: string): string[] {
  const middle = name.length / 2;
  const [cut] = [...name.matchAll(/[_ -](?=[^_ -])/g)]
    .map(({ index }) => index + 1)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return cut && name.length > 10 ? [name.slice(0, cut), name.slice(cut)] : [name];
}

/** One label to a line. The last line counts those that do not fit. */
export function edgeCaption({ labels }: DiagramEdge): Caption {
  if (labels.length === 0) return { text: "", width: 0, height: 0 };
  const kept = labels.length > MAX_LABELS ? labels.slice(0, MAX_LABELS - 1) : labels;
  const lines = [...kept, ...(kept === labels ? [] : [`+${labels.length - kept.length}`])].map(fit);
  return {
    text: lines.map((line) => line.text).join("\n"),
    width: Math.ceil(Math.max(...lines.map((line) => line.columns)) * LABEL_COLUMN) + 10,
    height: 2 + lines.length * LINE_HEIGHT,
  };
}

/** Estimated, not measured, so that the server and the browser draw the same picture. */
function fit(whole: string): { text: string; columns: number } {
  let text = "";
  let columns = 0;
  for (const character of whole.replaceAll("\n", " ")) {
    if (columns >= MAX_COLUMNS) return { text: `${text}…`, columns: columns + 1 };
    text += character;
    columns += WIDE.test(character) ? 1.7 : 1;
  }
  return { text, columns };
}
