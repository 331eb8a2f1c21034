import type { Html } from "../slide.ts";

/** A tag, or a stop with any quote or bracket that closes after it. */
const TAG_OR_STOP = /<(\/?)[^>]*>|[.?!]["”’)]*(?=\s+[^a-z\s]|\s*$)|[。？！][”’）]*/g;
/** As many columns as two lines of a caption take. A Chinese character takes two. */
const BRIEF = 170;

/** Never cuts inside an element, so code stays whole and each sentence is balanced markup. */
export function sentencesOf(html: Html): Html[] {
  const sentences: Html[] = [];
  let [start, depth] = [0, 0];
  const cut = (end: number): void => {
    sentences.push(html.slice(start, end).trim());
    start = end;
  };
  for (const { 0: match, 1: closing, index } of html.matchAll(TAG_OR_STOP)) {
    const end = index + match.length;
    if (closing !== undefined) {
      if (match !== "<br>") depth += closing ? -1 : 1;
      if (depth === 0 && match === "</strong>" && /[.。]$/.test(html.slice(0, index))) cut(end);
    } else if (depth === 0 && !insideBrackets(html.slice(start, end))) cut(end);
  }
  cut(html.length);
  return sentences.filter(Boolean);
}

function insideBrackets(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/[(（“]/g) > count(/[)）”]/g);
}

export function isBrief(html: Html): boolean {
  return html.replace(/<[^>]*>/g, "").replace(/[\u2e80-\uffef]/g, "..").length <= BRIEF;
}

/** Sentences in brackets are asides to a reader. */
export function spoken(html: Html): Html[] {
  return sentencesOf(html).filter((sentence) => !/^[(（].*[)）]$/s.test(sentence));
}

/** A passage whole if it is brief, or else its first sentence. */
export function gistOf(html: Html): Html {
  return isBrief(html) ? html : (spoken(html)[0] ?? html);
}

/** The sentence that leads into what follows a paragraph: one that ends in a colon, if any does. */
export function leadOf(html: Html): Html | undefined {
  const last = spoken(html).at(-1);
  return last && /[:：]$/.test(last) && isBrief(last) ? last : undefined;
}
