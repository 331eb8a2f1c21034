import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import type { NodeAdvice } from "../protocol.ts";
import { descendants, isMethodCall, nodeAt, type MethodCall } from "./syntax.ts";

const NAMES_NODES = /^(addEdge|addConditionalEdges|setEntryPoint|setFinishPoint|compile)$/;
const NOT_ASSIGNABLE = new Set([2322, 2345, 2769, 2820]);

/** The calls whose results lead to an expression, through variables, and where they start. */
function chainOf(end: ts.Node, checker: ts.TypeChecker): { calls: MethodCall[]; origin: ts.Node } {
  const seen = new Set<ts.Node>();
  let node = end;
  while (!seen.has(node)) {
    seen.add(node);
    if (isMethodCall(node)) node = node.expression.expression;
    else if (ts.isParenthesizedExpression(node)) node = node.expression;
    else if (ts.isVariableDeclaration(node)) node = node.initializer ?? node;
    else {
      let symbol = checker.getSymbolAtLocation(node);
      if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
      node = symbol?.valueDeclaration ?? node;
    }
  }
  return { calls: [...seen].filter(isMethodCall), origin: node };
}

function literal(node: ts.Node | undefined, checker: ts.TypeChecker): string[] {
  const type = node && checker.getTypeAtLocation(node);
  return type?.isStringLiteral() ? [type.value] : [];
}

/** The names that a call adds, given as one name, an object of nodes or a list of pairs. */
function addedBy(call: MethodCall, checker: ts.TypeChecker): string[] {
  const [first] = call.arguments;
  if (!first || !/^add(Node|Sequence)$/.test(call.expression.name.text)) return [];
  if (ts.isArrayLiteralExpression(first)) {
    const pairs = first.elements.filter(ts.isArrayLiteralExpression);
    return pairs.flatMap((pair) => literal(pair.elements[0], checker));
  }
  const type = checker.getTypeAtLocation(first);
  if (type.isUnion()) return type.types.flatMap((one) => (one.isStringLiteral() ? one.value : []));
  if (type.flags & ts.TypeFlags.Object) return type.getProperties().map(({ name }) => name);
  return literal(first, checker);
}

/** The names in an argument, but not in the body of a router. */
function namedIn(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap((e) => namedIn(e, checker));
  if (!ts.isObjectLiteralExpression(node)) return literal(node, checker);
  const entries = node.properties.filter(ts.isPropertyAssignment);
  return entries.flatMap(({ initializer }) => namedIn(initializer, checker));
}

/** Explains an error that refuses a node's name, by finding where that graph adds the node. */
export function adviseOnNode(
  { file, start = 0, code }: ts.Diagnostic,
  message: string,
  program: ts.Program,
): NodeAdvice | undefined {
  if (!file || !NOT_ASSIGNABLE.has(code) || !message.includes('"__start__"')) return undefined;
  const call = ts.findAncestor(nodeAt(file, start), isMethodCall);
  if (!call || !NAMES_NODES.test(call.expression.name.text)) return undefined;

  const checker = program.getTypeChecker();
  const { calls, origin } = chainOf(call, checker);
  const known = new Set(["__start__", "__end__", ...calls.flatMap((c) => addedBy(c, checker))]);
  const node = call.arguments
    .flatMap((argument) => namedIn(argument, checker))
    .find((name) => !known.has(name) && message.includes(JSON.stringify(name)));
  if (node === undefined) return undefined;

  const additions = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith("/program/"))
    .flatMap((source) => descendants(source).filter(isMethodCall))
    .map((each) => ({ call: each, names: addedBy(each, checker) }))
    .filter((each) => each.names.length > 0 && chainOf(each.call, checker).origin === origin)
    .sort((a, b) => a.call.end - b.call.end);
  const nodes = [...new Set(additions.flatMap(({ names }) => names))];
  const addition = additions.find(({ names }) => names.includes(node));
  if (addition) {
    const later = chainOf(addition.call, checker).calls.includes(call);
    return { id: later ? "added-later" : "unchained", node, nodes };
  }
  const nearest = nodes.length > 0 ? closest(node, nodes) : undefined;
  const near = nearest !== undefined && distance(node, nearest) <= Math.max(2, node.length / 3);
  return { id: "no-such-node", node, ...(near && { nearest }) };
}
