import { pythonLanguage } from "@codemirror/lang-python";
import type { Program } from "../../engine/program.ts";
import { findAddition, type Addition, type Wanted } from "./node-addition.ts";
import { findAll, linesOf, partsOf, textOf, wordOf, type Lines, type Syntax } from "./syntax.ts";

const is = (syntax: Syntax | undefined, type: string): boolean => syntax?.node.name === type;

/** As `findNodeCode`, for a Python program. */
export function findNodeCode(node: Wanted, program: Program, recorded: Program): Lines | undefined {
  const files = Object.entries(program)
    .filter(([file]) => file.endsWith(".py"))
    .map(([file, source]) => ({ file, source, node: pythonLanguage.parser.parse(source).topNode }));
  const additions = files.flatMap((file) => findAll(file, "CallExpression")).flatMap(additionsIn);
  const { action, at } = findAddition(node, additions, program, recorded);

  const isName = is(action, "VariableName");
  if (action && !isName && !is(action, "MemberExpression")) return wholeLines(action);
  // A task or an entrypoint is added nowhere, and is named after its function.
  const name = node.functionName ?? (action ? lastName(action) : node.name);
  const code =
    (action && isName ? definitionOf(textOf(action), action) : undefined) ??
    files
      .flatMap((file) => findAll(file, "FunctionDefinition"))
      .find((definition) => nameDefinedBy(definition) === name) ??
    action;
  return code ? wholeLines(code) : at;
}

function additionsIn(call: Syntax): Addition[] {
  const [callee, list] = partsOf(call);
  const maker = callee && lastName(callee);
  if (!list || (maker !== "add_node" && maker !== "add_sequence")) return [];
  const parts = partsOf(list).filter((part) => !is(part, "Comment"));
  const keyword = (word: string): Syntax | undefined => {
    const index = parts.findIndex(
      (part, i) => textOf(part) === word && is(parts[i + 1], "AssignOp"),
    );
    return index < 0 ? undefined : parts[index + 2];
  };
  const loose = parts.filter((_, i) => ![-1, 0, 1].some((by) => is(parts[i + by], "AssignOp")));
  const addition = ([first, second]: readonly (Syntax | undefined)[]): Addition => ({
    name: second ? (is(first, "String") ? wordOf(first) : undefined) : first && lastName(first),
    at: linesOf(list),
    action: second ?? first,
    handler: keyword("error_handler"),
  });
  if (maker === "add_node")
    return [addition([loose[0] ?? keyword("node"), loose[1] ?? keyword("action")])];
  const items = is(loose[0], "ArrayExpression") ? partsOf(loose[0]) : [];
  return items.map((item) => addition(is(item, "TupleExpression") ? partsOf(item) : [item]));
}

function lastName(syntax: Syntax): string {
  return textOf((is(syntax, "MemberExpression") && partsOf(syntax).at(-1)) || syntax);
}

function nameDefinedBy(statement: Syntax): string | undefined {
  const parts = partsOf(statement);
  if (is(statement, "DecoratedStatement")) return parts.map(nameDefinedBy).at(-1);
  if (!is(statement, "FunctionDefinition") && !is(statement, "AssignStatement")) return undefined;
  return wordOf(parts.find((part) => is(part, "VariableName")));
}

/** The last `def` or assignment of a name before `place`, in the innermost scope that has one. */
function definitionOf(name: string, place: Syntax): Syntax | undefined {
  for (let scope = place.node.parent; scope; scope = scope.parent) {
    if (scope.name !== "Body" && scope.name !== "Script") continue;
    const found = partsOf({ ...place, node: scope }).filter((s) => nameDefinedBy(s) === name);
    const definition = found.findLast(({ node }) => node.from < place.node.from) ?? found[0];
    if (definition) return definition;
  }
  return undefined;
}

/** A definition's syntax takes in the line break after it. */
function wholeLines(syntax: Syntax): Lines {
  const { parent } = syntax.node;
  const whole = parent?.name === "DecoratedStatement" ? { ...syntax, node: parent } : syntax;
  const { file, first } = linesOf(whole);
  return { file, first, last: first + textOf(whole).trimEnd().split("\n").length - 1 };
}
