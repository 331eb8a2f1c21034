import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { programOf } from "../../course/shared-files.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { zipProject } from "./zip-project.ts";

const AGENT = programOf(
  readFileSync("content/lessons/5-pause-and-resume/23-research-agent/main.ts", "utf8"),
);

/** What the site accepts and plain Node does not. */
const LENIENT = {
  "main.ts": [
    "\uFEFFHere is the code:",
    "```ts",
    'import { END, GraphNode } from "@langchain/langgraph";',
    'import { Size, Box } from "./shapes";',
    'import { one } from "./one.js";',
    'import { two } from "./工具";',
    'import plain from "./data.json";',
    'import typed from "./data.json" with { type: "json" };',
    "const\u00a0node: GraphNode<any> | undefined = undefined;",
    'const { three, main } = await import("./three");',
    "console.log(END, Size.Large, new Box(4).side, one, two, three, plain.n, typed.n);",
    "console.log(import.meta.main, main);",
    "```",
  ].join("\r\n"),
  "shapes.ts":
    "export enum Size { Small, Large }\nexport class Box { constructor(public side: number) {} }",
  "one.ts": "1 const one = 1;\n2 const unused = 0;\n3 export { one };",
  "工具/index.ts": "#!/usr/bin/env node\nexport const two = 2;",
  "three.js": "export const three: number = 3, main = import.meta.main;",
  "data.json": '\uFEFF{ "n": 5 }',
};

/** One Node of each version here: the one running the tests, and any others on PATH. */
const NODES = new Map(
  [...process.env.PATH.split(delimiter).map((folder) => join(folder, "node")), process.execPath]
    .filter((node) => existsSync(node))
    .map((node) => [execFileSync(node, ["-p", "process.versions.node"]).toString().trim(), node])
    .filter(([version]) => parseInt(version) >= 20),
);

const root = mkdtempSync(join(tmpdir(), "superstep project "));
afterAll(() => rmSync(root, { recursive: true, force: true }));

function unzip(program, title) {
  const { bytes } = zipProject(program, { title, lang: "en" });
  for (const [path, data] of Object.entries(unzipSync(bytes))) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data);
  }
}

function npm(project, args, node = process.execPath) {
  const env = {
    ...process.env,
    FORCE_COLOR: undefined,
    PATH: dirname(node) + delimiter + process.env.PATH,
  };
  // `npm test` points this at the site's own folder.
  delete env.npm_config_local_prefix;
  return promisify(execFile)("npm", args, { cwd: join(root, project), env });
}

beforeAll(async () => {
  unzip(AGENT, "agent");
  await npm("agent", ["install", "--prefer-offline", "--no-audit", "--no-fund"]);
  unzip(LENIENT, "lenient");
  symlinkSync(join(root, "agent/node_modules"), join(root, "lenient/node_modules"), "junction");
}, 300_000);

describe.for([...NODES])("npm start on Node %s", ([, node]) => {
  test("prints what the research agent's recording does", async () => {
    const lines = fold((await recordProgram(AGENT)).events).console.map(({ text }) => text);
    expect(lines).toContain("night trains (rounds: 3)");
    const { stdout, stderr } = await npm("agent", ["start", "--silent"], node);
    expect({ stdout, stderr }).toEqual({ stdout: `${lines.join("\n")}\n`, stderr: "" });
  });

  test("runs pasted code, and the TypeScript and imports that the site accepts", async () => {
    const { stdout } = await npm("lenient", ["start", "--silent"], node);
    expect(stdout).toBe("__end__ 1 4 1 2 3 5 5\ntrue false\n");
  });
});
