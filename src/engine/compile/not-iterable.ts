import type { AnyNode } from "acorn";

/** An expression as V8 names it in an error. */
function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "CallExpression") return `${nameOf(node.callee)}(...)`;
  if (node.type === "MemberExpression" && !node.computed) {
    return `${nameOf(node.object)}.${nameOf(node.property)}`;
  }
  return "(intermediate value)";
}

/** What V8 says when a `for await` cannot iterate `source`. Left to itself, it would name our wrapper. */
export function notIterable(source: AnyNode): string {
  const doubt = source.type === "CallExpression" ? " is not a function or its return value" : "";
  return `${nameOf(source)}${doubt} is not async iterable`;
}
