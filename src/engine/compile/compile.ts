import MagicString from "magic-string";
import { transform } from "sucrase";
import type { RecordedError } from "../../trace/events.ts";
import type { Program } from "../program.ts";
import type { CompiledModule, CompiledProgram } from "./compiled.ts";
import { FRAME_CLOSE, FRAME_OPEN, keepContext, parseModule } from "./keep-context.ts";
import { linksOf, rewriteImports } from "./module-links.ts";

/**
 * A file as a JavaScript module, each statement on its own line still. Unused imports are dropped, as
 * pasted code often names a type without `type`.
 */
export function toJavaScript(path: string, source: string): string {
  if (path.endsWith(".json")) return `export default JSON.parse(${JSON.stringify(source.trim())})`;
  const withoutShebang = source.replace(/^\uFEFF?#!/, "//");
  return transform(withoutShebang, { transforms: ["typescript"], disableESTransforms: true }).code;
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
