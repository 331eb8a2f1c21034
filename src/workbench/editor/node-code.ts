import type { Program } from "../../engine/program.ts";
import { declarationOf, parseFile } from "./declarations.ts";
import { findAddition, type Addition, type Wanted } from "./node-addition.ts";
import { findAll, linesOf, partsOf, textOf, wordOf, type Lines, type Syntax } from "./syntax.ts";

const MAKERS = ["addNode", "addSequence", "task", "entrypoint"];

/**
 * The code of a node that `recorded` made, in `program`, which may have been edited since: its
 * function's declaration, or the function written in place.
 */
export function findNodeCode(node: Wanted, program: Program, recorded: Program): Lines | undefined {
  const files = Object.keys(program)
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .map((file) => parseFile(program, file));
  const additions = files.flatMap((file) => findAll(file, "CallExpression")).flatMap(additionsIn);
  const { action, at } = findAddition(node, additions, program, recorded);

  const isName = action && ["VariableName", "PropertyDefinition"].includes(action.node.name);
  if (action && !isName && action.node.name !== "MemberExpression") return linesOf(action);
  const { functionName = "" } = node;
  const code =
    (isName ? declarationOf(textOf(action), action, program) : undefined) ??
    files.map((file) => declarationOf(functionName, file, program)).find(Boolean) ??
    action;
  return code ? linesOf(code) : at;
}

function additionsIn(call: Syntax): Addition[] {
  const parts = partsOf(call);
  const callee = parts[0]?.node.name === "MemberExpression" ? partsOf(parts[0]).at(-1) : parts[0];
  const maker = wordOf(callee) ?? "";
  const list = parts.at(-1);
  if (!list || !MAKERS.includes(maker)) return [];
  const at = linesOf(list);
  const addition = ([name, action, options]: (Syntax | undefined)[]): Addition => ({
    name: name?.node.name === "String" ? wordOf(name) : undefined,
    at,
    action,
    handler: property(options, "errorHandler"),
  });
  const [first, ...rest] = partsOf(list);
  if (first?.node.name === "ArrayExpression") return partsOf(first).map(partsOf).map(addition);
  if (first?.node.name !== "ObjectExpression") return [addition([first, ...rest])];
  if (!maker.startsWith("add")) return [addition([property(first, "name"), ...rest])];
  return partsOf(first).map((entry) => ({ name: keyOf(entry), at, action: valueOf(entry) }));
}

function keyOf(entry: Syntax): string | undefined {
  return wordOf(partsOf(entry).find(({ node }) => node.name !== "async"));
}

/** A method is its own value. */
function valueOf(entry: Syntax): Syntax | undefined {
  return entry.node.getChild("ParamList") ? entry : partsOf(entry).at(-1);
}

function property(object: Syntax | undefined, key: string): Syntax | undefined {
  const entry = partsOf(object).find((part) => keyOf(part) === key);
  return entry && valueOf(entry);
}
