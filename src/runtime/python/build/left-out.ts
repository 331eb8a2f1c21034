/** Modules and packages that only talk to a network. No other module needs them to be imported. */
const LEFT_OUT = `
  h11 httpcore websockets/legacy websockets/trio
  langsmith/integrations langsmith/resources langsmith/sandbox langsmith/types
`
  .trim()
  .split(/\s+/);

/**
 * Of the types of LangSmith's web API, the one that is imported. Its package does without an
 * `__init__.py`, which would put hundreds of others in the snapshot.
 */
const KEPT = "langsmith/types/run_select_field.py";

/** Whether a wheel's file is of no use in the sandbox. */
export function isLeftOut(file: string): boolean {
  return file !== KEPT && LEFT_OUT.some((name) => file.startsWith(`${name}/`));
}
