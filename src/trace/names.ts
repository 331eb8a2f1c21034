/** The engine's names for where a run enters and leaves a graph. */
export const START = "__start__";
export const END = "__end__";
