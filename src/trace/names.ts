/** The engine's names for where a run enters and leaves a graph. */
export const START = "__start__";
export const END = "__end__";

const ERROR_HANDLER = "__error_handler__";

/** The node whose `errorHandler` the engine runs under this name, if it is such a name. */
export function handledNode(name: string): string | undefined {
  return name.startsWith(ERROR_HANDLER) ? name.slice(ERROR_HANDLER.length) : undefined;
}

/** A node's name as a reader knows it, where the engine has its own. */
export function displayName(name: string): string {
  if (name === START) return "START";
  if (name === END) return "END";
  if (name === "__default_error_handler__") return "default error handler";
  const handled = handledNode(name);
  return handled === undefined ? name : `${handled} error handler`;
}
