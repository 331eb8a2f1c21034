import { full } from "acorn-walk";
import MagicString from "magic-string";
import { toJavaScript } from "../compile/compile.ts";
import type { Import } from "../compile/compiled.ts";
import { parseModule } from "../compile/keep-context.ts";
import { linksOf } from "../compile/module-links.ts";
import { ENTRY_FILE } from "../program.ts";
import { withModuleFrame } from "./compile-package.ts";
import { LOOP_GUARD, SHARE_EXPORTS } from "./layout.ts";

const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

/** Optional, because a function's text may be sent to run in a worker, which has no guard. */
const GUARD = `globalThis.${LOOP_GUARD}?.()`;

/** The entry hands over its exports before it runs, so that they outlive a failure. */
const ENTRY_PRELUDE = `import*as $entry from"./${ENTRY_FILE}";${SHARE_EXPORTS}($entry);`;

/** Functions are guarded too, as recursion through promises is an endless loop like any other. */
function guardLoops(script: string): string {
  const text = new MagicString(script);
  full(parseModule(script), (node) => {
    const isLoop = LOOPS.test(node.type);
    if (!isLoop && !node.type.includes("Function")) return;
    if (!("body" in node) || !node.body || !("start" in node.body)) return;
    const { type, start, end } = node.body;
    if (type === "BlockStatement") text.appendLeft(start + 1, `${GUARD};`);
    else if (isLoop) text.prependRight(start, `{${GUARD};`).appendLeft(end, "}");
    else text.prependRight(start, `(${GUARD},`).appendLeft(end, ")");
  });
  return text.toString();
}

/** One of the learner's files as a real ES module that keeps its context and can be stopped. */
export function compileOwnModule(
  path: string,
  source: string,
): { code: string; imports: readonly Import[] } {
  const script = toJavaScript(path, source);
  const [tree, text] = [parseModule(script), new MagicString(script)];
  const code = (path === ENTRY_FILE ? ENTRY_PRELUDE : "") + guardLoops(withModuleFrame(tree, text));
  return { code, imports: linksOf(tree).imports };
}
