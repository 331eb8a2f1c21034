import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import { parseModule } from "../compile/keep-context.ts";

const isNaming = (node: AnyNode | undefined): boolean =>
  node?.type === "CallExpression" &&
  node.callee.type === "Identifier" &&
  node.callee.name === "__name";

/**
 * esbuild's `keepNames` follows each function with `__name(f, "f")`. Nothing can read the name of
 * a function that is only ever called, so those statements go.
 */
export function withoutUnseenNames(code: string): string {
  const namings: [name: string, statement: AnyNode][] = [];
  const seen = new Set<string>();
  ancestor(parseModule(code), {
    Identifier(node, _, ancestors) {
      const [statement, parent] = ancestors.slice(-3) as AnyNode[];
      if (parent?.type === "CallExpression" && parent.callee === node) return;
      if (isNaming(parent) && statement?.type === "ExpressionStatement") {
        namings.push([node.name, statement]);
      } else seen.add(node.name);
    },
  });
  const text = new MagicString(code);
  for (const [name, { start, end }] of namings) if (!seen.has(name)) text.remove(start, end);
  return text.toString();
}
