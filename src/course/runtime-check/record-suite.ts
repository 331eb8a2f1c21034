import manifest from "../../../package.json" with { type: "json" };
import { ENTRY_FILE } from "../../engine/program.ts";
import { conformancePrograms } from "../../runtime/node/conformance.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import { SETTINGS } from "../../runtime/settings.ts";
import { comparable } from "../../trace/comparable.ts";
import { requestsOf, type Check, type Suite } from "./suite.ts";

const PAUSES = `import { interrupt, MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

export const graph = new StateGraph(new StateSchema({ verdict: z.string() }))
  .addNode("review", async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return { verdict: interrupt("Publish?") };
  })
  .addEdge(START, "review")
  .compile({ checkpointer: new MemorySaver() });

await graph.invoke({}, { configurable: { thread_id: "draft" } });
`;

async function withExpectation(check: Omit<Check, "expected">): Promise<Check> {
  const { events } = await recordProgram(check.program, requestsOf(check.kind));
  return { ...check, expected: comparable(events) };
}

/** Runs every check's program under Node, for the build. */
export async function recordSuite(): Promise<Suite> {
  const checks: Omit<Check, "expected">[] = [
    ...[...conformancePrograms()].map(([name, program]) => ({
      name,
      kind: "program" as const,
      program,
    })),
    { name: "resume", kind: "resume", program: { [ENTRY_FILE]: PAUSES } },
    { name: "stop", kind: "stop", program: { [ENTRY_FILE]: 'console.log("Still running.");' } },
  ];
  const { devDependencies: dependencies } = manifest;
  return {
    checks: await Promise.all(checks.map(withExpectation)),
    versions: {
      Superstep: manifest.version,
      "@langchain/langgraph": dependencies["@langchain/langgraph"],
      "@langchain/core": dependencies["@langchain/core"],
      ...(SETTINGS.webcontainer && { "@webcontainer/api": dependencies["@webcontainer/api"] }),
      "Node (build)": process.versions.node,
    },
  };
}
