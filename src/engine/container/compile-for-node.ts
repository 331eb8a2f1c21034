import type { Program } from "acorn";
import { full } from "acorn-walk";
import MagicString from "magic-string";
import { toJavaScript } from "../compile/compile.ts";
import type { Import } from "../compile/compiled.ts";
import {
  FRAME_DECLARATION,
  FRAME_EXIT,
  keepContext,
  parseModule,
} from "../compile/keep-context.ts";
import { linksOf } from "../compile/module-links.ts";
import { LOOP_GUARD } from "./layout.ts";

const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

function guardLoops(script: string): string {
  const text = new MagicString(script);
  full(parseModule(script), (node) => {
    if (!LOOPS.test(node.type) || !("body" in node) || !node.body || !("start" in node.body))
      return;
    text.prependRight(node.body.start, `{${LOOP_GUARD}();`).appendLeft(node.body.end, "}");
  });
  return text.toString();
}

function withModuleFrame(tree: Program, text: MagicString): string {
  if (keepContext(tree, text)) text.prepend(FRAME_DECLARATION).append(`\n;${FRAME_EXIT}`);
  return text.toString();
}

/** One of the learner's files as a real ES module that keeps its context and can be stopped. */
export function compileOwnModule(
  path: string,
  source: string,
): { code: string; imports: readonly Import[] } {
  const script = toJavaScript(path, source);
  const [tree, text] = [parseModule(script), new MagicString(script)];
  return { code: guardLoops(withModuleFrame(tree, text)), imports: linksOf(tree).imports };
}

/** A module of an installed package, made to keep its context. */
export function compilePackageModule(source: string): string {
  const script = source.replace(/^#!/, "//");
  return withModuleFrame(parseModule(script), new MagicString(script));
}
