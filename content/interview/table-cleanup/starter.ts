import {
  interrupt,
  MemorySaver,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { z } from "zod";

const Cleanup = new StateSchema({
  table: z.string(),
  status: z.string(),
});
type State = typeof Cleanup.State;
type Update = typeof Cleanup.Update;

// A fictional database.
const ROWS = new Map([
  ["old_logs", 1200],
  ["old_carts", 40],
  ["scratch", 0],
]);

function countRows(table: string) {
  const rows = ROWS.get(table);
  if (rows === undefined) throw new Error(`No table named ${table}.`);
  return rows;
}

function dropTable(table: string) {
  if (table === "old_carts") throw new Error("The table is locked.");
  return "dropped";
}

function cleanUp({ table }: State): Update {
  try {
    const rows = countRows(table);
    if (rows > 0 && interrupt({ table, rows }) !== true) {
      return { status: "kept" };
    }
    return { status: dropTable(table) };
  } catch {
    return { status: "failed" };
  }
}

export const graph = new StateGraph(Cleanup)
  .addNode("clean_up", cleanUp)
  .addEdge(START, "clean_up")
  .compile({ checkpointer: new MemorySaver() });

for (const table of ["scratch", "old_logs"]) {
  const config = { configurable: { thread_id: table } };
  console.log(await graph.invoke({ table }, config));
}
