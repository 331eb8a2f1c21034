import ts from "typescript";
import { isRelative } from "../../../engine/resolution.ts";
import type { Problem, Question } from "../protocol.ts";
import { adviseOnNode } from "./node-advice.ts";
import { pathOf, type Project } from "./project.ts";
import { descendants } from "./syntax.ts";

const MOST_PROBLEMS = 100;

/** The string that names a module, and whether the import is gone before the program runs. */
function importIn(node: ts.Node): { specifier?: ts.Node; erased?: boolean } {
  if (ts.isImportDeclaration(node)) {
    const erased = node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
    return { specifier: node.moduleSpecifier, erased };
  }
  if (ts.isExportDeclaration(node)) {
    return { specifier: node.moduleSpecifier, erased: node.isTypeOnly };
  }
  const dynamic = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  return dynamic ? { specifier: node.arguments[0] } : {};
}

export function findProblems(project: Project, packages: string[], question: Question): Problem[] {
  const program = project.open(question.program);
  const path = pathOf(question.file);
  const source = program.getSourceFile(path);
  if (!source) return [];

  // The typings cannot say which packages exist: that depends on the runtime.
  const outside = descendants(source).flatMap((node) => {
    const { specifier, erased } = importIn(node);
    if (!specifier || !ts.isStringLiteralLike(specifier)) return [];
    if (isRelative(specifier.text) || packages.includes(specifier.text)) return [];
    const problem = { from: specifier.getStart(), to: specifier.end };
    return { erased, problem: { ...problem, missingPackage: specifier.text } };
  });
  const missing = outside.filter(({ erased }) => !erased && !question.container);

  // Type errors in code that does not parse are mostly echoes of the syntax error.
  const syntactic = project.service.getSyntacticDiagnostics(path);
  const reported = (syntactic.length ? syntactic : project.service.getSemanticDiagnostics(path))
    .filter(({ start }) => !outside.some(({ problem }) => problem.from === start))
    .slice(0, MOST_PROBLEMS)
    .map((diagnostic): Problem => {
      const { start: from = 0, length = 0, messageText } = diagnostic;
      const message = ts.flattenDiagnosticMessageText(messageText, "\n");
      const advice = adviseOnNode(diagnostic, message, program);
      return { from, to: from + length, message, ...(advice && { advice }) };
    });
  return [...missing.map(({ problem }) => problem), ...reported];
}
