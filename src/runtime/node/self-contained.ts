import type { Program } from "../../engine/program.ts";

const SHARED_STATE = [
  /\b(globalThis|global|process|prototype|__proto__|require|eval)\b/,
  // Node's own modules, or a package that is loaded from disk.
  /\b(from|import)[\s(]*["'`](?!\.|@langchain\/|zod\b)/,
  /\b(console|crypto|performance|[A-Z]\w*)\.\w+\s*=[^=]/,
  /\bconsole\.(count|group|time)|\bperformance\.(mark|measure)/,
  // What the packages keep for a whole process.
  /\b(fakeModel|globalRegistry|registerConfigureHook|setContextVariable|z\.config)\b/,
];

/** Whether nothing in a program's text reaches what would outlive it. In doubt, it does. */
export function isSelfContained(program: Program): boolean {
  return Object.values(program).every((text) => !SHARED_STATE.some((mark) => mark.test(text)));
}
