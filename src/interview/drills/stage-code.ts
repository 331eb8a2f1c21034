import { ledgerWrite, listOf, plainNode, quoted } from "./ledger-code.ts";
import type { Plan, Stage } from "./plan.ts";

/** What a stage adds to each part of the program. */
export interface StageCode {
  readonly field?: string;
  readonly input?: string;
  readonly router?: string;
  readonly nodes: readonly string[];
  readonly edges: readonly string[];
}

export const edge = (from: string, to: string): string =>
  `.addEdge(${quoted(from)}, ${quoted(to)})`;

const chain = (nodes: readonly string[]): string[] =>
  nodes.slice(1).map((node, index) => edge(nodes[index] ?? "", node));

const routed = (from: string, router: string, targets: readonly string[]): string =>
  `.addConditionalEdges(${quoted(from)}, ${router}, ${listOf(targets)})`;

const router = (name: string, body: string): string =>
  `const ${name} = (state: State) =>\n  ${body};`;

/** The code that leads from the node `from` to the node `to`. */
export function stageCode(plan: Plan, stage: Stage, from: string, to: string): StageCode {
  const plainNodes = (nodes: readonly string[]): string[] =>
    nodes.map((node) => plainNode(plan, node));

  if (stage.kind === "branch") {
    const { key, threshold, above, otherwise } = plan.story.branch;
    const choice = routed(from, "choose", [above, otherwise]);
    const entries = {
      none: [choice],
      beside: [choice, edge(from, otherwise)],
      both: [edge(from, above), edge(from, otherwise)],
    };
    const test = `state.${key} > ${threshold}`;
    return {
      field: `${key}: z.number()`,
      input: `${key}: ${stage.value}`,
      router: router("choose", `${test} ? ${quoted(above)} : ${quoted(otherwise)}`),
      nodes: plainNodes([above, otherwise]),
      edges: [...entries[stage.fixed], edge(above, to), edge(otherwise, to)],
    };
  }

  if (stage.kind === "fork") {
    const { short } = plan.story.fork;
    const long = plan.story.fork.long.slice(0, stage.shape === "even" ? 1 : 2);
    const ends = [...long.slice(-1), short];
    const join =
      stage.join === "list"
        ? [`.addEdge(${listOf(ends)}, ${quoted(to)})`]
        : ends.map((node) => edge(node, to));
    return {
      nodes: plainNodes([...long, short]),
      edges: stage.inARow
        ? chain([from, ...long, short, to])
        : [...chain([from, ...long]), edge(from, short), ...join],
    };
  }

  if (stage.kind === "loop") {
    const { key, node } = plan.story.loop;
    const update = `{\n    ${key}: state.${key} + 1,\n    ${ledgerWrite(plan, node)},\n  }`;
    const test = `state.${key} ${stage.test} ${stage.bound}`;
    return {
      field: `${key}: z.number().default(0)`,
      router: router("repeat", `${test} ? ${quoted(node)} : ${quoted(to)}`),
      nodes: [`.addNode(${quoted(node)}, (state) => (${update}))`],
      edges: [edge(from, node), routed(node, "repeat", [node, to])],
    };
  }

  const { key, item, node } = plan.story.sends;
  const job = plan.ledger.type === "list" ? `job: { ${item}: string }` : "";
  const sends = `state.${key}.map((${item}) => new Send(${quoted(node)}, { ${item} }))`;
  const onward = routed(node, `() => new Send(${quoted(to)}, {})`, [to]);
  const write = ledgerWrite(plan, node, `job.${item}`);
  return {
    field: `${key}: z.array(z.string())`,
    input: `${key}: ${listOf(stage.items)}`,
    router: router("fanOut", sends),
    nodes: [`.addNode(${quoted(node)}, (${job}) => ({ ${write} }))`],
    edges: [routed(from, "fanOut", [node]), stage.sendsOn ? onward : edge(node, to)],
  };
}
