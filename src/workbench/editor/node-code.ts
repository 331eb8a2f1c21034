import type { Program } from "../../engine/program.ts";
import type { GraphNode } from "../../trace/events.ts";
import { handledNode } from "../../trace/names.ts";
import {
  declarationOf,
  findAll,
  parseFile,
  partsOf,
  textOf,
  wordOf,
  type Syntax,
} from "./program-syntax.ts";
import { relocated } from "./relocated.ts";

/** Whole lines of a file, counted from 1. */
export interface Lines {
  readonly file: string;
  readonly first: number;
  readonly last: number;
}

export type Wanted = Pick<GraphNode, "name" | "location" | "functionName">;

/** A place where the program makes a node. `name` is absent where it is computed. */
interface Addition {
  readonly name?: string;
  readonly at: Lines;
  readonly action?: Syntax;
  readonly options?: Syntax;
}

const MAKERS = ["addNode", "addSequence", "task", "entrypoint"];

/**
 * The code of a node that `recorded` made, in `program`, which may have been edited since: its
 * function's declaration, or the function written in place.
 */
export function findNodeCode(node: Wanted, program: Program, recorded: Program): Lines | undefined {
  const files = Object.keys(program)
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .map((file) => parseFile(program, file));
  const place = node.location && relocated(node.location, program, recorded);
  const near = place ?? node.location;
  const distance = ({ at }: Addition): number =>
    at.file === near?.file ? Math.abs(at.first - near.line) : Number.MAX_SAFE_INTEGER;
  const additions = files
    .flatMap((file) => findAll(file, "CallExpression"))
    .flatMap(additionsIn)
    .sort((a, b) => distance(a) - distance(b));
  const handled = handledNode(node.name);
  const computed = additions.find((one) => place && one.name === undefined && distance(one) === 0);
  const named = additions.find(({ name }) => name === (handled ?? node.name));
  const addition = named && (!computed || distance(named) === 0) ? named : computed;
  const action =
    handled === undefined ? addition?.action : property(addition?.options, "errorHandler");

  const isName = action && ["VariableName", "PropertyDefinition"].includes(action.node.name);
  if (action && !isName && action.node.name !== "MemberExpression") return linesOf(action);
  const { functionName = "" } = node;
  const code =
    (isName ? declarationOf(textOf(action), action, program) : undefined) ??
    files.map((file) => declarationOf(functionName, file, program)).find(Boolean) ??
    action;
  if (code) return linesOf(code);
  return addition?.at ?? (place && { file: place.file, first: place.line, last: place.line });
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
    options,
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

export function linesOf({ file, source, node }: Syntax): Lines {
  const lineAt = (offset: number): number => source.slice(0, offset).split("\n").length;
  return { file, first: lineAt(node.from), last: lineAt(node.to) };
}
