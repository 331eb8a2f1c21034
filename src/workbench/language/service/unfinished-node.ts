import ts from "typescript";
import type { Program } from "../../../engine/program.ts";
import type { Question } from "../protocol.ts";
import { isMethodCall, nodeAt } from "./syntax.ts";

function isNodeBody(node: ts.Node): boolean {
  if (!ts.isBlock(node) || !ts.isFunctionLike(node.parent)) return false;
  const call = node.parent.parent;
  return isMethodCall(call) && call.expression.name.text === "addNode";
}

/**
 * A node that does not return an update yet fits no overload of `addNode`, so its `state` has no
 * keys just when they are wanted. This ends the node being written with a return of type `any`.
 */
export function withNodeFinished(source: ts.SourceFile, question: Question): Program {
  const { program, file, position } = question;
  const body = ts.findAncestor(nodeAt(source, position - 1), isNodeBody);
  const brace = body ? body.end - 1 : -1;
  if (brace < position || source.text[brace] !== "}") return program;
  const [before, after] = [source.text.slice(0, brace), source.text.slice(brace)];
  return { ...program, [file]: `${before}\n;return JSON.parse("");${after}` };
}
