import { PACKAGE_TABLE } from "./container/layout.ts";

/** What a bundled package's name follows in its URL, under Node. */
export const PREBUILT = "superstep:";

/** The source of a module that passes on the exports of a package in the global table. */
export function prebuiltModule(name: string, keys: readonly string[]): string {
  const exports = keys.map((key, i) => `const $${i}=table.${key};export{$${i} as ${key}};`);
  return `const table=${PACKAGE_TABLE}.get(${JSON.stringify(name)});${exports.join("")}`;
}
