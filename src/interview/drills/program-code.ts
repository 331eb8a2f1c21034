import { ledgerField, ledgerKey, plainNode, quoted } from "./ledger-code.ts";
import type { Plan } from "./plan.ts";
import { stageCode } from "./stage-code.ts";

const IMPORTS = ["ReducedValue", "Send", "START", "StateGraph", "StateSchema"];

/** A plan as an ordinary script, which prints its ledger. */
export function programCode(plan: Plan): string {
  const { story, ledger, recursionLimit } = plan;
  const [first, middle, last] = story.spine;
  const stages = plan.stages.map((stage, index) => {
    const to = index === plan.stages.length - 1 ? last : middle;
    const code = stageCode(plan, stage, index === 0 ? first : middle, to);
    const options = stage.kind === "fork" && stage.join === "defer" ? ", { defer: true }" : "";
    return { ...code, nodes: [...code.nodes, plainNode(plan, to, options)] };
  });

  const key = ledgerKey(plan);
  const fields = [...stages.flatMap(({ field }) => field ?? []), ledgerField(plan)];
  const routers = stages.flatMap(({ router }) => router ?? []);
  const calls = [
    plainNode(plan, first),
    ...stages.flatMap(({ nodes }) => nodes),
    `.addEdge(START, ${quoted(first)})`,
    ...stages.flatMap(({ edges }) => edges),
    ".compile();",
  ];
  const opening = `${key}: ${ledger.type === "sum" ? ledger.opening : "[]"}`;
  const inputs = [...stages.flatMap(({ input }) => input ?? []), opening];
  const config = recursionLimit === undefined ? "" : `, { recursionLimit: ${recursionLimit} }`;

  const body = [
    `const ${story.schema} = new StateSchema({`,
    ...fields.map((field) => `  ${field},`),
    "});",
    ...(routers.length > 0 ? [`type State = typeof ${story.schema}.State;`, "", ...routers] : []),
    "",
    `const graph = new StateGraph(${story.schema})`,
    ...calls.map((call) => `  ${call}`),
    "",
    `const input = { ${inputs.join(", ")} };`,
    `const result = await graph.invoke(input${config});`,
    `console.log(result.${key});`,
  ].join("\n");
  const used = IMPORTS.filter((name) => body.includes(name));
  return `import { ${used.join(", ")} } from "@langchain/langgraph";\nimport { z } from "zod";\n\n${body}\n`;
}
