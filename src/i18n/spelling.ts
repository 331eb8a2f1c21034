/** The code that advice quotes, as each programming language writes it. */
export const TYPESCRIPT = {
  pureReducer: "(all, more) => [...all, ...more]",
  overwrite: "new Overwrite(…)",
  overwriteEmpty: "new Overwrite([])",
  addEdge: "addEdge",
  defer: "{ defer: true }",
  ends: "ends",
  toParent: "graph: Command.PARENT",
  limit: "recursionLimit",
  invokeWithLimit: "invoke(input, { recursionLimit })",
  withConfig: "withConfig",
  isPause: "isGraphInterrupt(error)",
  resume: "new Command({ resume })",
  resumeById: "new Command({ resume: { [id]: answer } })",
  nothing: "null",
};

export type Spelling = typeof TYPESCRIPT;

export const PYTHON: Spelling = {
  pureReducer: "lambda old, more: old + more",
  overwrite: "Overwrite(…)",
  overwriteEmpty: "Overwrite([])",
  addEdge: "add_edge",
  defer: "defer=True",
  ends: "destinations",
  toParent: "graph=Command.PARENT",
  limit: "recursion_limit",
  invokeWithLimit: 'invoke(input, {"recursion_limit": n})',
  withConfig: "with_config",
  isPause: "isinstance(error, GraphInterrupt)",
  resume: "Command(resume=answer)",
  resumeById: "Command(resume={id: answer})",
  nothing: "None",
};

/** For a sentence of ours whose only code is the limit's name. */
export function withPythonLimit(sentence: string): string {
  return sentence.replaceAll(TYPESCRIPT.limit, PYTHON.limit);
}
