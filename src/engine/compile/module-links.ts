import type { AnyNode, Identifier, ImportDeclaration, Literal, Program } from "acorn";
import { full } from "acorn-walk";
import type MagicString from "magic-string";
import type { CompiledModule, Import } from "./compiled.ts";

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

function takenNames(node: AnyNode): string[] {
  if (node.type === "ExportNamedDeclaration") return node.specifiers.map((s) => nameOf(s.local));
  if (node.type !== "ImportDeclaration") return [];
  return node.specifiers.flatMap((specifier) => {
    if (specifier.type === "ImportSpecifier") return nameOf(specifier.imported);
    return specifier.type === "ImportDefaultSpecifier" ? "default" : [];
  });
}

/** Undefined where the names cannot be read off the statement. */
function givenNames(node: AnyNode): (string | undefined)[] {
  if (node.type === "ExportDefaultDeclaration") return ["default"];
  if (node.type === "ExportAllDeclaration")
    return [node.exported ? nameOf(node.exported) : undefined];
  if (node.type !== "ExportNamedDeclaration") return [];
  const { declaration } = node;
  if (!declaration) return node.specifiers.map(({ exported }) => nameOf(exported));
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  return declaration.declarations.map(({ id }) => (id.type === "Identifier" ? id.name : undefined));
}

/** What a module takes from others and gives to them. */
export function linksOf(tree: Program): Pick<CompiledModule, "imports" | "exports"> {
  const imports = tree.body.flatMap((node): Import[] => {
    if (!("source" in node) || !node.source) return [];
    const [specifier, line] = [String(node.source.value), node.loc?.start.line ?? 1];
    return [{ specifier, line, names: takenNames(node) }];
  });
  const exports = tree.body.flatMap(givenNames);
  return { imports, exports: exports.every((name) => name !== undefined) ? exports : undefined };
}

function onOneLine({ specifiers, source }: ImportDeclaration): string {
  const from = JSON.stringify(source.value);
  const statements = specifiers.map((specifier) => {
    const { name } = specifier.local;
    if (specifier.type === "ImportNamespaceSpecifier") return `import * as ${name} from ${from};`;
    if (specifier.type === "ImportDefaultSpecifier") return `import ${name} from ${from};`;
    return `import {${nameOf(specifier.imported)} as ${name}} from ${from};`;
  });
  return statements.join("");
}

/**
 * Readies a module to become a function. Imports move to the first line, since they are in scope
 * from the start; `import()` and `import.meta` become the function's parameters.
 */
export function rewriteImports(tree: Program, text: MagicString): void {
  full(tree, (node) => {
    if (node.type === "ImportDeclaration") {
      text.prepend(onOneLine(node));
      const lineBreaks = text.original.slice(node.start, node.end).replace(/[^\n]/g, "");
      text.update(node.start, node.end, `;${lineBreaks}`);
    } else if (node.type === "ImportExpression") {
      text.update(node.start, node.start + "import".length, "$import");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      text.update(node.start, node.end, "$meta");
    }
  });
}
