import { createSatteriMarkdownProcessor } from "@astrojs/markdown-satteri";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { fieldsFrom } from "../../trace/value.ts";
import { diagramOf } from "../graph/diagram.ts";
import { SAMPLE_PROGRAMS } from "../graph/sample-programs.ts";
import { AWKWARD_PROGRAM, AWKWARD_TEXT } from "./awkward-text.ts";
import { mermaidOf } from "./mermaid.ts";
import { printable } from "./printable.ts";
import { LONGEST_VALUE, stepsTable } from "./steps-table.ts";

const runOf = async (program) => fold((await recordProgram(program)).events).runs[0];
const sample = (name) => runOf({ "main.ts": SAMPLE_PROGRAMS[name] });

/** The cells as a Markdown parser reads them. It fails on anything but one table of text and code. */
async function cellsOf(markdown: string): Promise<string[][]> {
  const tables = [];
  const collect = { name: "tables", table: (node) => void tables.push(rowsOf(node)) };
  const rowsOf = (table) =>
    table.children.map((row) =>
      row.children.map((cell) => cell.children.map(({ type, value }) => ({ type, value }))),
    );
  const processor = await createSatteriMarkdownProcessor({
    syntaxHighlight: false,
    mdastPlugins: [collect],
  });
  const { code } = await processor.render(markdown);
  expect(code.trim()).toMatch(/^<table>.*<\/table>$/s);
  expect(tables).toHaveLength(1);
  for (const { type } of tables[0].flat(2)) expect(["text", "inlineCode"]).toContain(type);
  return tables[0].map((row) => row.map((cell) => cell.map(({ value }) => value).join("")));
}

test("what cannot be shown gives way to a picture, and the rest stays", () => {
  expect(printable("a\n\0\u007f\ud800\uffff 查询😀")).toBe("a␊␀��� 查询😀");
});

test("the table has a row for each step and a column for each key", async () => {
  expect((await cellsOf(stepsTable(await sample("loop"), "en"))).slice(0, 4)).toEqual([
    ["Step", "Nodes", "rounds", "notes"],
    ["0", "input", "0", "[]"],
    ["1", "search", "1", "[]"],
    ["2", "check", "1", '["check"]'],
  ]);
  const failed = await cellsOf(stepsTable(await sample("failed"), "zh"));
  expect(failed.at(-1)[1]).toBe("调用支付接口（未完成）");
  const functional = await cellsOf(stepsTable(await sample("functional"), "en"));
  expect([functional[0][2], functional.at(-1)[2]]).toEqual(["Value", '"a,b,c"']);
});

test("a real run's awkward names, keys and values stay text in the table", async () => {
  const run = await runOf(AWKWARD_PROGRAM);
  const [head, , ...rows] = await cellsOf(stepsTable(run, "en"));
  expect(head.slice(2)).toEqual(AWKWARD_TEXT.map((text) => printable(`k${text}`)));
  expect(rows.map((row) => row[1])).toEqual(run.graph.nodes.map(({ name }) => printable(name)));
  expect(
    rows
      .at(-1)
      .slice(2)
      .map((cell) => JSON.parse(cell)),
  ).toEqual(AWKWARD_TEXT);
});

const tableOf = (key, value) => {
  const run = { graph: { kind: "state", nodes: [] }, steps: [] };
  run.steps.push({
    run,
    index: 1,
    nodes: ["n"],
    committed: true,
    after: fieldsFrom([[key, value]]),
  });
  return cellsOf(stepsTable(run as never, "en"));
};

test("any key and any value keep to their cells", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."`|\\ \t\n*<&a中") });
  await fc.assert(
    fc.asyncProperty(text, text, async (key, value) => {
      expect(await tableOf(key, value)).toEqual([
        ["Step", "Nodes", printable(key)],
        ["1", "n", JSON.stringify(value)],
      ]);
    }),
    { numRuns: 300 },
  );
});

test("a long value is cut, and says so", async () => {
  expect((await tableOf("k", "x".repeat(9000)))[1][2]).toBe(`"${"x".repeat(LONGEST_VALUE - 2)}…`);
});

test("the flowchart has each node, each edge and the router's labels", async () => {
  const run = await sample("loop");
  expect(mermaidOf(diagramOf(run.graph, run), "en").trim().split(/\n */)).toEqual([
    "flowchart TD",
    'n0(["START"])',
    'n1("check")',
    'n2("search")',
    'n3(["END"])',
    "n0 --> n2",
    "n2 --> n1",
    'n1 -.->|"again"| n2',
    'n1 -.->|"finish"| n3',
  ]);
  const send = await sample("send");
  expect(mermaidOf(diagramOf(send.graph, send), "en")).toContain('n1 ==>|"Send"| n2');
});

test("a flowchart's label holds only words and entity codes, which spell the name", async () => {
  const names = fc.string({ unit: "binary", minLength: 1 });
  await fc.assert(
    fc.property(names, (name) => {
      const chart = mermaidOf({ nodes: [{ name }], edges: [] }, "en");
      const [, label] =
        /^flowchart TD\n {2}n0\("((?:[\p{L}\p{M}\p{N}_ ,\u3001-\u301f\uff01-\uff5e-]|#\d+;)+)"\)\n$/u.exec(
          chart,
        );
      expect(label).not.toContain("direction ");
      expect(label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))).toBe(
        printable(name),
      );
    }),
    { examples: AWKWARD_TEXT.map((text) => [text]) },
  );
});
