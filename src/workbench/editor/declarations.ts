/** Follows a name in a TypeScript program to its declaration. */
import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { Program } from "../../engine/program.ts";
import { partsOf, textOf, wordOf, type Syntax, type SyntaxNode } from "./syntax.ts";

/** Imports may run in a circle. */
const MOST_HOPS = 20;

export function parseFile(program: Program, file: string): Syntax {
  const source = program[file] ?? "";
  return { file, source, node: typescriptLanguage.parser.parse(source).topNode };
}

/** The statement that declares a name as seen from `place`, in whichever file that is. */
export function declarationOf(
  name: string,
  place: Syntax,
  program: Program,
  hops = 0,
): Syntax | undefined {
  if (hops > MOST_HOPS) return undefined;
  for (let scope: SyntaxNode | null = place.node; scope; scope = scope.parent) {
    for (const statement of partsOf({ ...place, node: scope })) {
      const parts = partsOf(statement);
      const { name: type } = statement.node;
      if (type === "ParamList" && defines(statement, name)) return undefined;
      if (!type.endsWith("Declaration")) continue;
      const isDefault = name === "default" && parts.some(({ node }) => node.name === "default");
      const module = moduleOf(statement, program);
      if (!module) {
        const exported = type === "ExportDeclaration" ? parts.at(-1) : undefined;
        if (isDefault && exported?.node.name === "VariableName")
          return declarationOf(textOf(exported), place, program, hops + 1);
        if (isDefault || defines(exported ?? statement, name)) return statement;
        continue;
      }
      const original = originalName(statement, name);
      const found =
        original && declarationOf(original, parseFile(program, module), program, hops + 1);
      if (found) return found;
    }
  }
  return undefined;
}

function defines(statement: Syntax, name: string): boolean {
  return partsOf(statement).some(
    (part) => part.node.name === "VariableDefinition" && textOf(part) === name,
  );
}

/** The program's file that an import or a re-export reads. */
function moduleOf(statement: Syntax, program: Program): string | undefined {
  const path = wordOf(partsOf(statement).find(({ node }) => node.prevSibling?.name === "from"));
  if (path === undefined) return undefined;
  const stem = (file: string): string => file.replace(/(\/index)?\.[jt]s$/, "");
  const wanted = decodeURI(new URL(encodeURI(path), `file:///${statement.file}`).pathname).slice(1);
  return Object.keys(program).find((file) => path.startsWith(".") && stem(file) === stem(wanted));
}

/** What the other file calls a name that this import or re-export brings in. */
function originalName(statement: Syntax, name: string): string | undefined {
  const parts = partsOf(statement);
  if (parts.some(({ node }) => node.name === "Star"))
    return statement.node.name === "ExportDeclaration" ? name : undefined;
  if (defines(statement, name)) return "default";
  const names = parts.filter(({ node }) => node.name.endsWith("Group")).flatMap(partsOf);
  const at = names.findIndex(
    (part) => textOf(part) === name && part.node.nextSibling?.name !== "as",
  );
  return at < 0 ? undefined : wordOf(names[names[at - 1]?.node.name === "as" ? at - 2 : at]);
}
