import { parse, type AnyNode, type Function as FunctionNode, type Node, type Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { FRAME_CLASS } from "../async-context/frame-name.ts";
import { notIterable } from "./not-iterable.ts";

const FRAME = "$frame";

export const FRAME_DECLARATION = `const ${FRAME}=new ${FRAME_CLASS};`;
export const FRAME_EXIT = `${FRAME}.exit()`;

/** Put round a body that uses a frame. A module's top level needs a frame too, if it awaits. */
export const FRAME_OPEN = `${FRAME_DECLARATION}try{`;
export const FRAME_CLOSE = `}finally{${FRAME_EXIT}}`;

export function parseModule(code: string): Program {
  return parse(code, {
    ecmaVersion: "latest",
    sourceType: "module",
    preserveParens: true,
    locations: true,
  });
}

function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes("Function");
}

/** The function, or else the module, whose suspensions a node takes part in. */
function ownerOf(ancestors: readonly AnyNode[]): AnyNode | undefined {
  return ancestors.slice(0, -1).findLast(isFunction) ?? ancestors[0];
}

function suspendingOwners(tree: Program): Set<AnyNode | undefined> {
  const owners = new Set<AnyNode | undefined>();
  fullAncestor(tree, (node, _, ancestors) => {
    if (isFunction(node) && node.async && node.generator) owners.add(node);
    if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) {
      owners.add(ownerOf(ancestors));
    }
  });
  return owners;
}

/**
 * Makes each suspension save and restore the async context. `await` stays native and no line is
 * added, so timing and stack traces stay true. Returns whether the top level itself suspends.
 */
export function keepContext(tree: Program, text: MagicString): boolean {
  const owners = suspendingOwners(tree);
  // The walk reaches children first, so each wrapper goes round those already there.
  const wrap = (node: Node, open: string, close: string): void => {
    text.prependRight(node.start, open).appendLeft(node.end, close);
  };
  const call = (node: Node, method: string): void => wrap(node, ` ${FRAME}.${method}(`, ")");
  const enterFirst = (body: Node): void => wrap(body, `{${FRAME}.enter();`, "}");
  const isAwaitingLoop = (node: AnyNode): boolean =>
    node.type === "LabeledStatement"
      ? isAwaitingLoop(node.body)
      : node.type === "ForOfStatement" && node.await;

  fullAncestor(tree, (node, _, ancestors) => {
    if (isFunction(node) && owners.has(node)) {
      wrap(node.body, `{${FRAME_OPEN}${node.expression ? "return " : ""}`, `${FRAME_CLOSE}}`);
    }
    const owner = ownerOf(ancestors);
    if (!owner || !owners.has(owner)) return;
    if (node.type === "AwaitExpression") {
      call(node.argument, "wait");
      call(node, "enter");
    } else if (node.type === "YieldExpression") {
      if (node.argument) call(node.argument, node.delegate ? "iterate" : "offer");
      else text.appendLeft(node.end, ` ${FRAME}.offer()`);
      call(node, "enter");
    } else if (node.type === "ReturnStatement" && node.argument) {
      // An async generator awaits what it returns.
      if (isFunction(owner) && owner.generator) wrap(node.argument, ` ${FRAME}.wait((`, "))");
    } else if (node.type === "TryStatement") {
      for (const block of [node.handler?.body, node.finalizer]) if (block) enterFirst(block);
    } else if (node.type === "ForOfStatement" && node.await) {
      wrap(node.right, ` ${FRAME}.iterate(`, `,${JSON.stringify(notIterable(node.right))})`);
      enterFirst(node.body);
    }
    // A label must stay directly on its loop.
    if (isAwaitingLoop(node) && ancestors.at(-2)?.type !== "LabeledStatement") {
      wrap(node, "try{", `}finally{${FRAME}.enter()}`);
    }
  });
  return owners.has(tree);
}

/** The same for a whole script, such as the engine's bundle, that does not await at its top level. */
export function withKeptContext(code: string): string {
  const text = new MagicString(code);
  if (keepContext(parseModule(code), text)) throw new Error("The script awaits at its top level.");
  return text.toString();
}
