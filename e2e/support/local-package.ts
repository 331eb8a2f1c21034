import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const CORE = "node_modules/@langchain/core";

const toolSource = (name: string) => `tool(async ({ item }) => {
  await new Promise((resolve) => setTimeout(resolve, 1));
  return interrupt("${name}: " + item);
}, { name: "${name}", description: "Asks first.", schema: { type: "object" } });`;

/**
 * Writes `approval-tools.tgz` into `folder`: a package with an ES module and a CommonJS one, whose
 * tools pause after an await. It carries a second copy of `@langchain/core`, so it installs offline.
 */
export function packApprovalTools(folder: string): void {
  const root = path.join(folder, ".pack/package");
  const { version, exports, type } = JSON.parse(readFileSync(`${CORE}/package.json`, "utf8"));
  const files = {
    "package.json": JSON.stringify({
      name: "approval-tools",
      version: "1.0.0",
      exports: { ".": "./index.mjs", "./legacy": "./legacy.cjs" },
      dependencies: { "@langchain/core": version },
      bundleDependencies: ["@langchain/core"],
    }),
    "index.mjs": `import { tool } from "@langchain/core/tools";
      import { interrupt } from "@langchain/langgraph";
      export { AIMessage } from "@langchain/core/messages";
      export const order = ${toolSource("order")}`,
    "legacy.cjs": `const { tool } = require("@langchain/core/tools");
      const { interrupt } = require("@langchain/langgraph");
      exports.refund = ${toolSource("refund")}`,
    // Without its own dependencies, which npm would have to fetch.
    [`${CORE}/package.json`]: JSON.stringify({ name: "@langchain/core", version, exports, type }),
  };
  mkdirSync(path.join(root, CORE), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(root, file), text);
  const filter = (file: string) => !/\.(map|c?ts)$/.test(file);
  cpSync(`${CORE}/dist`, path.join(root, CORE, "dist"), { recursive: true, filter });
  execFileSync("tar", ["-czf", "approval-tools.tgz", "-C", ".pack", "package"], { cwd: folder });
  rmSync(path.dirname(root), { recursive: true });
}
