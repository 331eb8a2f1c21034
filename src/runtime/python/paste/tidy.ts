import { withoutLineNumbers } from "../../../engine/compile/paste/margins.ts";
import { withPlainLineEnds } from "../../../engine/compile/paste/tidy.ts";
import type { Program } from "../../../engine/program.ts";
import { replaceInPython } from "./bare-python.ts";
import { stretchesOfCode } from "./fences.ts";
import { withoutIndent, withoutSession } from "./margins.ts";

const ODD_SPACES = /(?! )\p{Zs}/gu;
/** Zero-width spaces and joiners, soft hyphens and direction marks. */
const INVISIBLE = /\p{Cf}/gu;

const withoutMargins = (source: string): string =>
  withoutIndent(withoutSession(withoutIndent(withoutLineNumbers(source))));

/** Takes away what came along with pasted Python and can mean nothing else. Every line keeps its number. */
export function tidyPython(source: string): string {
  const visible = replaceInPython(withPlainLineEnds(source), INVISIBLE, () => "");
  const plain = replaceInPython(visible, ODD_SPACES, () => " ");
  return stretchesOfCode(withoutMargins(plain)).map(withoutMargins).join("\n");
}

export function tidyPythonFiles(program: Program): Program {
  return Object.fromEntries(
    Object.entries(program).map(([file, text]) => [
      file,
      file.endsWith(".py") ? tidyPython(text) : text,
    ]),
  );
}
