import MagicString from "magic-string";
import { transform } from "sucrase";
import type { RecordedError } from "../../trace/events.ts";
import type { Program } from "../program.ts";
import type { CompiledModule, CompiledProgram } from "./compiled.ts";
import { FRAME_CLOSE, FRAME_OPEN, keepContext, parseModule } from "./keep-context.ts";
import { linksOf, rewriteImports } from "./module-links.ts";
import { hasFence } from "./paste/fences.ts";
import { findSlip, type Slip } from "./paste/slips.ts";
import { tidy, withPlainLineEnds } from "./paste/tidy.ts";

function withoutTypes(source: string): string {
  const withoutShebang = source.replace(/^#!/, "//");
  return transform(withoutShebang, { transforms: ["typescript"], disableESTransforms: true }).code;
}

function parses(source: string): boolean {
  try {
    return Boolean(parseModule(withoutTypes(source)));
  } catch {
    return false;
  }
}

/** Sound code is left alone. A fence parses too, as templates, and so does a joiner in a name. */
function asMeant(source: string): string {
  const [plain, tidied] = [withPlainLineEnds(source), tidy(source)];
  if (plain === tidied || hasFence(plain) || /[\u200c\u200d]/.test(plain)) return tidied;
  return parses(plain) ? plain : tidied;
}

function slipError(slip: Slip): Error {
  const message =
    slip.kind === "punctuation"
      ? `Unexpected character '${slip.character}'`
      : `Unexpected ${slip.kind === "python" ? "Python code" : "shell command"}`;
  return Object.assign(new SyntaxError(message), { loc: { line: slip.line } });
}

/**
 * A file as a JavaScript module, each statement on its own line still. Unused imports are dropped, as
 * pasted code often names a type without `type`.
 */
export function toJavaScript(path: string, source: string): string {
  if (path.endsWith(".json")) return `export default JSON.parse(${JSON.stringify(source.trim())})`;
  const code = asMeant(source);
  const slip = findSlip(source);
  if (slip && !parses(code)) throw slipError(slip);
  return withoutTypes(code);
}

function compileModule(path: string, source: string): CompiledModule {
  const script = toJavaScript(path, source);
  const tree = parseModule(script);
  const text = new MagicString(script);
  rewriteImports(tree, text);
  keepContext(tree, text);
  const { code } = transform(text.toString(), {
    transforms: ["imports"],
    disableESTransforms: true,
  });
  const head = `(async function(require,exports,$import,$meta){"use strict";${FRAME_OPEN}`;
  return { code: `${head}${code}\n${FRAME_CLOSE}})`, ...linksOf(tree) };
}

/** Both parsers put the position in `loc`, and again at the end of the message. */
export function syntaxErrorIn(file: string, thrown: unknown): RecordedError {
  const { name, message, loc } = thrown as Error & { loc?: { line: number } };
  return {
    name,
    message: message.replace(/ \(\d+:\d+\)$/, ""),
    location: { file, line: loc?.line ?? 1 },
  };
}

/** Turns each file into a function that the sandbox can evaluate. */
export function compileProgram(program: Program): CompiledProgram {
  const compile = (path: string, source: string): CompiledModule | { error: RecordedError } => {
    try {
      return compileModule(path, source);
    } catch (thrown) {
      return { error: syntaxErrorIn(path, thrown) };
    }
  };
  return new Map(Object.entries(program).map(([path, source]) => [path, compile(path, source)]));
}
