/** Tells Python's code from the text inside it, as `bareCode` does for TypeScript. */

/** In order of preference. An f-string's fields may hold strings in its own quotes. */
const TEXT = new RegExp(
  [
    /#.*/,
    /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''/,
    /(?<=\br?[fFtT]r?)"(?:\\[^]|\{\{|\{(?!\{)(?:"[^"\n]*"|[^"}\n])*\}|[^"\\\n{])*"/,
    /(?<=\br?[fFtT]r?)'(?:\\[^]|\{\{|\{(?!\{)(?:'[^'\n]*'|[^'}\n])*\}|[^'\\\n{])*'/,
    /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/,
    /["“”＂][^"“”＂\n]*["“”＂]|['‘’＇][^'‘’＇\n]*['‘’＇]|「[^「」\n]*」/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const hidden = (text: string): string => text.replace(/[^\n]/g, " ");

/** The source with comments and the insides of strings turned to spaces. Offsets are kept. */
export function barePython(source: string): string {
  return source.replace(TEXT, (text) =>
    text.startsWith("#")
      ? hidden(text)
      : text.charAt(0) + hidden(text.slice(1, -1)) + text.slice(-1),
  );
}

/** Replaces characters, except in comments and strings. */
export function replaceInPython(
  source: string,
  characters: RegExp,
  replace: (character: string) => string,
): string {
  if (source.search(characters) < 0) return source;
  const bare = barePython(source);
  return source.replace(characters, (found, at: number) =>
    bare.startsWith(found, at) ? replace(found) : found,
  );
}
