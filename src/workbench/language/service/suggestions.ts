import ts from "typescript";
import type { Answers, Question, Suggestion } from "../protocol.ts";
import { AUTO_IMPORTS_FILE, pathOf, type Project } from "./project.ts";
import { nodeAt } from "./syntax.ts";
import { withNodeFinished } from "./unfinished-node.ts";

const AUTO_IMPORT_RANK = 15;

function kindOf({ flags }: ts.Symbol): string {
  if (flags & ts.SymbolFlags.Class) return "class";
  if (flags & ts.SymbolFlags.Function) return "function";
  return flags & ts.SymbolFlags.Value ? "const" : "type";
}

/** LangGraph's and LangChain's exports, each from the first package that has it. */
function importable(program: ts.Program, inScope: Suggestion[]): Suggestion[] {
  const checker = program.getTypeChecker();
  const taken = new Set(inScope.map(({ name }) => name));
  const imports = program.getSourceFile(AUTO_IMPORTS_FILE)?.statements ?? [];
  return [...imports].filter(ts.isImportDeclaration).flatMap(({ moduleSpecifier }) => {
    const source = (moduleSpecifier as ts.StringLiteral).text;
    const module = checker.getSymbolAtLocation(moduleSpecifier) as ts.Symbol;
    return checker.getExportsOfModule(module).flatMap((symbol) => {
      const { name, flags } = symbol;
      if (taken.has(name) || name.startsWith("_")) return [];
      taken.add(name);
      const target = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return { name, kind: kindOf(target), rank: AUTO_IMPORT_RANK, source };
    });
  });
}

function wordStart(text: string, position: number): number {
  let start = position;
  while (/[\p{ID_Continue}$]/u.test(text.charAt(start - 1))) start -= 1;
  return start;
}

export function findSuggestions(project: Project, question: Question): Answers["suggest"] {
  const { position } = question;
  const source = project.open(question.program).getSourceFile(pathOf(question.file));
  if (!source) return undefined;
  const token = nodeAt(source, position - 1);
  const inString =
    ts.isStringLiteralLike(token) && (position < token.end || Boolean(token.isUnterminated));
  const from = inString ? token.getStart() + 1 : wordStart(source.text, position);

  const program = project.open(withNodeFinished(source, question));
  const found = project.service.getCompletionsAtPosition(pathOf(question.file), position, {});
  if (!found) return undefined;

  const own = found.entries
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText }) => ({ name, kind, rank: parseInt(sortText) || 20 }));
  const free = !found.isMemberCompletion && own.some(({ name }) => name === "globalThis");
  return { from, inString, suggestions: free ? [...own, ...importable(program, own)] : own };
}
