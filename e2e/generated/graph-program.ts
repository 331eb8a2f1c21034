import { readFileSync } from "node:fs";
import type { Program } from "../../src/engine/program.ts";
import { graphSource } from "./graph-source.ts";

const HEAD = `import { Command, getWriter, interrupt, Send, StateGraph } from "@langchain/langgraph";
import { drive, here, State } from "./graph-driver.ts";
type Input = typeof State.State & { item?: number };
`;

/** One program that runs all the graphs at once. Each prints under the name of its thread. */
export function graphProgram(shapes: ReadonlyMap<string, object>): Program {
  const calls = [...shapes].map(
    ([thread, shape]) => `drive("${thread}", ${graphSource(shape)});\n`,
  );
  return {
    "main.ts": HEAD + calls.join(""),
    "graph-driver.ts": readFileSync("e2e/generated/graph-driver.ts", "utf8"),
  };
}

/** What one graph printed, a list of values for each line. */
export function saidBy(thread: string, output: string): unknown[][] {
  const lines = output.split("\n").filter((line) => line.startsWith(`${thread} `));
  return lines.map((line) => JSON.parse(line.slice(thread.length)));
}
