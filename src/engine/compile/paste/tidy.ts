import { replaceInCode } from "./bare-code.ts";
import { withoutFences } from "./fences.ts";
import { withoutLineNumbers, withoutPrompts } from "./margins.ts";

const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
/** Zero-width spaces and joiners, soft hyphens and direction marks. */
const INVISIBLE = /\p{Cf}/gu;
// eslint-disable-next-line no-control-regex -- A terminal's colour codes start with an escape.
const TERMINAL_COLOURS = /\u001b\[[\d;]*m/g;

export function withPlainLineEnds(source: string): string {
  return source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Takes away what came along with pasted code and can mean nothing else. Every line keeps its number. */
export function tidy(source: string): string {
  const plain = replaceInCode(withPlainLineEnds(source), TERMINAL_COLOURS, () => "");
  const unquoted = withoutPrompts(withoutLineNumbers(plain));
  const code = withoutPrompts(withoutLineNumbers(withoutFences(unquoted)));
  return replaceInCode(
    replaceInCode(code, INVISIBLE, () => ""),
    ODD_SPACES,
    () => " ",
  );
}
