import ts from "typescript";

/** The innermost node at a position. */
export function nodeAt(node: ts.Node, position: number): ts.Node {
  const child = node.forEachChild((each) =>
    each.getStart() <= position && position < each.end ? each : undefined,
  );
  return child ? nodeAt(child, position) : node;
}

export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

export type MethodCall = ts.CallExpression & { expression: ts.PropertyAccessExpression };

export function isMethodCall(node: ts.Node): node is MethodCall {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression);
}
