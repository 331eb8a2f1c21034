export const FENCE = /^[\s\u200b]*(`{3,}|~{3,})\s*([\w+#-]*)[^`]*$/;

/** A fenced block, or the text between two. Each fence is an empty line of the part after it. */
export interface Part {
  /** Absent between blocks, and empty for a block that names no language. */
  readonly language?: string;
  readonly lines: string[];
}

/** Fences are looked for in `bare`: the source, line for line, less whatever cannot hold one. */
export function partsOf(source: string, bare = source): Part[] {
  const bareLines = bare.split("\n");
  const parts: Part[] = [{ lines: [] }];
  let opening: string | undefined;
  for (const [i, line] of source.split("\n").entries()) {
    const [, marks, language = ""] = FENCE.exec(bareLines[i] ?? "") ?? [];
    if (marks && !opening) {
      opening = marks;
      parts.push({ language: language.toLowerCase(), lines: [""] });
    } else if (opening && marks?.startsWith(opening) && !language) {
      opening = undefined;
      parts.push({ lines: [""] });
    } else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

/**
 * The blocks in the first of `languages` that has any, or else those that name none. Failing that,
 * every block, so that its language can be named to the learner.
 */
export function wantedBlocks(parts: readonly Part[], languages: readonly RegExp[]): Set<Part> {
  const blocksIn = (pattern: RegExp): Part[] =>
    parts.filter(({ language }) => language !== undefined && pattern.test(language));
  return new Set([...languages, /^$/, /./].map(blocksIn).find((blocks) => blocks.length > 0));
}
