import type { Program } from "acorn";
import MagicString from "magic-string";
import {
  FRAME_DECLARATION,
  FRAME_EXIT,
  keepContext,
  parseModule,
} from "../compile/keep-context.ts";

export function withModuleFrame(tree: Program, text: MagicString): string {
  if (keepContext(tree, text)) text.prepend(FRAME_DECLARATION).append(`\n;${FRAME_EXIT}`);
  return text.toString();
}

/** A file of an installed package, ES module or CommonJS, made to keep its context. */
export function compilePackageModule(path: string, source: string): string {
  // Only code that knows of LangChain can need its context, and parsing the rest would be slow.
  if (!/\basync\b/.test(source) || !/langchain/.test(path + source)) return source;
  const script = source.replace(/^#!/, "//");
  try {
    return withModuleFrame(parseModule(script), new MagicString(script));
  } catch {
    // Not valid in strict mode, or not valid at all: Node is the judge of that.
    return source;
  }
}
