import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import * as fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { PACKAGES } from "../../engine/packages.ts";
import { zipProject } from "./zip-project.ts";

const LOCKED = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
const pinned = (...names) =>
  Object.fromEntries(names.map((name) => [name, LOCKED[`node_modules/${name}`].version]));
const zip = (program, title = "Demo", lang = "en") => zipProject(program, { title, lang });

function exported(program, lang) {
  const { bytes, unlisted } = zip(program, "Demo", lang);
  const files = Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([path, data]) => [
      path.replace(/^demo\//, ""),
      strFromU8(data),
    ]),
  );
  return { files, unlisted, manifest: JSON.parse(files["package.json"]) };
}

test.each([
  ["console.log(1)", []],
  ['import { z } from "zod/v4"', ["zod"]],
  ["await import(`uuid`)", ["uuid"]],
  ['import type { BaseMessage } from "@langchain/core/messages"', ["@langchain/core"]],
  ["export * from '@langchain/langgraph/web'", ["@langchain/langgraph", "@langchain/core", "zod"]],
  [
    'import "@langchain/langgraph-checkpoint"',
    ["@langchain/langgraph-checkpoint", "@langchain/core"],
  ],
  ['import { z } from "zod"; const = ;', ["zod"]],
  ['// import "zod"\nArray.from("uuid"); `import "zod"`; import "./zod"', []],
])("%j needs just the loader's compiler and %j, at the site's versions", (source, names) => {
  const { manifest, unlisted } = exported({ "main.ts": source });
  expect(manifest.dependencies).toEqual(pinned("sucrase", ...names));
  expect(unlisted).toEqual([]);
});

test("every package of the sandbox has a version, and Node's modules need none", () => {
  const modules = builtinModules.filter((name) => !name.startsWith("_"));
  const source = [...PACKAGES.keys(), ...modules, "node:fs"].map((name) => `import "${name}";`);
  expect(exported({ "main.ts": source.join("\n") }).unlisted).toEqual([]);
});

test.each(["en", "zh"])("a package of unknown version is named in the %s README", (lang) => {
  const source = 'import "@langchain/openai"; import "a && b"; import "--global";';
  const { files, unlisted } = exported({ "main.ts": source }, lang);
  expect(unlisted).toEqual(["@langchain/openai"]);
  expect(files["README.md"]).toContain("\nnpm install @langchain/openai\n");
});

test("what the terminal installed is kept, but not its scripts or another zod", () => {
  const own = { scripts: { postinstall: "x" }, dependencies: { ms: "^2.1.3", zod: "3.0.0" } };
  const program = { "main.ts": 'import "ms"', "package.json": `\uFEFF${JSON.stringify(own)}` };
  const { manifest } = exported(program);
  expect(manifest.dependencies).toEqual({ ms: "^2.1.3", ...pinned("sucrase", "zod") });
  expect(Object.keys(manifest.scripts)).toEqual(["start"]);
  expect(exported({ ...program, "package.json": "{" }).unlisted).toEqual(["ms"]);
});

test("the learner's files are never replaced, and only pasted scripts are tidied", () => {
  const own = {
    "main.ts": 'const s = "a\u00a0b"; // 注释\n',
    "broken.ts": "```ts\nconst = ；\n```",
    "readme.md": "```ts\nmine\n```",
    "loader.mjs": "// mine",
    "tsconfig.json": "{}",
  };
  const { files, manifest } = exported({ ...own, "pasted.ts": "Try:\r\n```ts\r\nf();\r\n```" });
  expect(files).toMatchObject({ ...own, "pasted.ts": "\n\nf();\n" });
  expect(files["README-2.md"]).toContain("loader-2.mjs");
  expect(manifest.scripts.start).toContain("./loader-2.mjs");
});

test.each([
  "../up.ts",
  "/root.ts",
  "a\\..\\..\\b.ts",
  "C:/a.ts",
  "a\0.ts",
  "",
  ".npmrc",
  "Node_Modules/zod/index.js",
  "Package.json",
  "package.json/a.ts",
  "MAIN.ts",
  "main.ts/a.ts",
  "cafe\u0301.ts",
  "aux.ts",
  "lib./a.ts",
])("the name %j is refused", (path) => {
  const program = { "main.ts": "", "caf\u00e9.ts": "", [path]: "" };
  expect(zip(program)).toEqual({ kind: "unsafe-name", path });
});

test("any title gives one plain folder, and the same bytes each time", async () => {
  expect(zip({ "main.ts": "" }, "../调研 Agent！").fileName).toBe("调研-agent.zip");
  expect(zip({ "main.ts": "" }, "CON").fileName).toBe("langgraph-project.zip");
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (title) => {
      const { fileName, bytes } = zip({ "main.ts": "" }, title);
      expect(fileName).toMatch(/^[\p{L}\p{M}\p{N}-]{1,40}\.zip$/u);
      const folders = Object.keys(unzipSync(bytes)).map((path) => `${path.split("/")[0]}.zip`);
      expect(new Set(folders)).toEqual(new Set([fileName]));
      expect(zip({ "main.ts": "" }, title).bytes).toEqual(bytes);
    }),
    { numRuns: 30 },
  );
});

test("a program past the limit is refused", () => {
  expect(zip({ "main.ts": "x".repeat(300_000) })).toEqual({ kind: "too-large" });
});
