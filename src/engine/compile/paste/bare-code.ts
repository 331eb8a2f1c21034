/**
 * Tells code from the text inside it. A parser cannot, as it stops at the very characters that we
 * look for, and no tokenizer knows a string in curly quotes.
 */

const COMMENT = /\/\/.*|\/\*[^]*?\*\//y;
const REGEXP = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//y;
const BEFORE_REGEXP = /(?:^|[(,=:[!&|?{;>+*%（，＝：；]|\b(?:return|typeof|case|of|in))$/;
const TEMPLATE_TEXT = /[`}](?:\\[^]|\$(?!\{)|[^`\\$])*(?:`|\$\{)/y;
/** In order of preference: a string may open with one kind of quote and close with the other. */
const STRINGS = [
  /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/y,
  /["“”＂](?:“[^“”\n]*”|\\.|[^"“”＂\\\n])*["“”＂]/y,
  /['‘’＇](?:\\.|['’](?=[a-z])|[^'‘’＇\\\n])*['‘’＇]/y,
  /「[^」\n]*」/y,
];
const OPENERS = /[/`{}"'“”＂‘’＇「]/g;

const hidden = (text: string): string => text.replace(/[^\n]/g, " ");

/** The source with comments and the insides of literals turned to spaces. Offsets are kept. */
export function bareCode(source: string): string {
  const matchAt = (pattern: RegExp, at: number): string | undefined => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
  };
  /** For each open brace, whether it is a template's `${`. */
  const braces: boolean[] = [];
  let [bare, recent] = ["", ""];

  const literalAt = (at: number): string | undefined => {
    const opener = source[at];
    if (opener === "{") return void braces.push(false);
    if (opener === "/") return BEFORE_REGEXP.test(recent) ? matchAt(REGEXP, at) : undefined;
    if (opener === "`" || (opener === "}" && braces.pop())) {
      const text = matchAt(TEMPLATE_TEXT, at);
      if (text?.endsWith("{")) braces.push(true);
      return text;
    }
    return STRINGS.map((pattern) => matchAt(pattern, at)).find(Boolean);
  };
  const add = (text: string): void => {
    bare += text;
    recent = (recent + text.trimEnd()).slice(-12);
  };

  while (bare.length < source.length) {
    OPENERS.lastIndex = bare.length;
    const at = OPENERS.exec(source)?.index ?? source.length;
    add(source.slice(bare.length, at));
    const comment = matchAt(COMMENT, at);
    const literal = comment ? undefined : literalAt(at);
    if (comment) add(hidden(comment));
    else if (literal) add(literal.charAt(0) + hidden(literal.slice(1, -1)) + literal.slice(-1));
    else add(source.charAt(at));
  }
  return bare;
}

/** Replaces single characters, except in comments and literals. */
export function replaceInCode(
  source: string,
  characters: RegExp,
  replace: (character: string) => string,
): string {
  if (source.search(characters) < 0) return source;
  const bare = bareCode(source);
  return source.replace(characters, (found, at: number) =>
    bare.startsWith(found, at) ? replace(found) : found,
  );
}
