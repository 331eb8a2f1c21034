import { inspect } from "node-inspect-extracted";
import stringWidth from "string-width";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function cell(value: unknown): string {
  const depth = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2 ? -1 : 0;
  return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity });
}

function gridOf(data: object, only?: readonly string[]): string[][] {
  if (data instanceof Map) {
    const rows = [...data].map(([key, value], i) => [String(i), cell(key), cell(value)]);
    return [["(iteration index)", "Key", "Values"], ...rows];
  }
  if (data instanceof Set) {
    return [["(iteration index)", "Values"], ...[...data].map((v, i) => [String(i), cell(v)])];
  }
  const items: unknown[] = Object.values(data);
  const columns = only ?? Object.keys(Object.assign({}, ...items.filter(isObject)));
  const hasPlain = !only && !items.every(isObject);
  const rows = Object.entries(data).map(([index, item]: [string, unknown]) => [
    index,
    ...columns.map((key) => (isObject(item) && Object.hasOwn(item, key) ? cell(item[key]) : "")),
    ...(hasPlain ? [isObject(item) ? "" : cell(item)] : []),
  ]);
  return [["(index)", ...columns, ...(hasPlain ? ["Values"] : [])], ...rows];
}

/** `console.table` as Node draws it; the inspector library stops short of this. */
export function formatTable(data: object, columns?: readonly string[]): string {
  const [head = [], ...rows] = gridOf(data, columns);
  const widths = head.map((title, i) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[i] ?? "")), stringWidth(title)),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (row: string[]): string =>
    `│ ${row.map((text, i) => text + " ".repeat((widths[i] ?? 0) - stringWidth(text))).join(" │ ")} │`;
  return [
    rule("┌", "┬", "┐"),
    line(head),
    rule("├", "┼", "┤"),
    ...rows.map(line),
    rule("└", "┴", "┘"),
  ].join("\n");
}
