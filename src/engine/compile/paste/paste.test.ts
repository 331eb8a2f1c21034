import { expect, test } from "vitest";
import { compileOwnModule } from "../../container/compile-for-node.ts";
import { compileProgram, syntaxErrorIn, toJavaScript } from "../compile.ts";
import { findSlip, withAsciiPunctuation } from "./slips.ts";

const CLEAN = [
  "const words: string[] = ['你好，\u3000“世界”', `a：${1 + 1}\u00a0（b）`]; // 注释：别改，it's",
  "",
  "const marks = /[，。'\u3000]/g;",
  "print(words.join('|'), '，。'.replace(marks, '\u200b'), `x",
  "  y`);",
].join("\n");
const PRINTED = ["你好，\u3000“世界”|a：2\u00a0（b）", "\u200b\u200b", "x\n  y"];

const eachLine = (change: (line: string, i: number) => string) =>
  CLEAN.split("\n").map(change).join("\n");

function printedBy(source: string) {
  const printed: unknown[] = [];
  new Function("print", toJavaScript("main.ts", source))((...values: unknown[]) =>
    printed.push(...values),
  );
  return printed;
}

/** The error of the built-in runtime's compiler, having checked that the container's is the same. */
function errorIn(source: string) {
  const compiled = compileProgram({ "main.ts": source }).get("main.ts")!;
  let inContainer;
  try {
    compileOwnModule("main.ts", source);
  } catch (thrown) {
    inContainer = syntaxErrorIn("main.ts", thrown);
  }
  expect("error" in compiled ? compiled.error : undefined).toEqual(inContainer);
  return inContainer;
}

test.each(
  Object.entries({
    "as it is": CLEAN,
    "in a fence": "```ts\n" + CLEAN + "\n```",
    "in a terminal's colours": CLEAN.replaceAll("const", "\u001b[1;35mconst\u001b[0m"),
    "in a bare fence": "```\n" + CLEAN + "\n```\n",
    "in a fence that is not closed": "~~~typescript\n" + CLEAN,
    "with only the closing fence": CLEAN + "\n```",
    "amid prose and other blocks": `Here's how，用 \`npm\`：\n\`\`\`bash\nnpm i zod\n\`\`\`\n示例\n\`\`\`ts title="a"\n${CLEAN}\n\`\`\`\nIt prints:\n\`\`\`\nhello there\n\`\`\``,
    "half in a fence": CLEAN.replace("\n\n", "\n```ts\n") + "\n```",
    "under a comment that quotes a fence": "/*\n```ts\nprint(1)\n```\n*/\n" + CLEAN,
    "with CRLF and a byte-order mark":
      "\uFEFF```ts\r\n" + CLEAN.replaceAll("\n", "\r\n") + "\r\n```",
    "with lone CR": CLEAN.replaceAll("\n", "\r"),
    "with odd spaces": CLEAN.replace("const w", "const\u00a0w").replace(
      "const m",
      "\u3000const\u2003m",
    ),
    "with zero-width characters": CLEAN.replace("print", "\u200bpr\u00adint\u2060"),
    "with a joiner in a name": CLEAN.replace("print", "print\u200d"),
    "with line numbers": eachLine((line, i) => `${String(i + 8).padStart(3)}  ${line}`),
    "with line numbers and a rule": eachLine((line, i) => `${i + 1} | ${line}`),
    "with line numbers and no gap": eachLine((line, i) => `${i + 1}${line}`),
    "with prompts": eachLine((line, i) => `${i === 4 ? "..." : ">"} ${line}`),
  }),
)("code pasted %s means what the clean code means", (_, source) => {
  expect(printedBy(source)).toEqual(PRINTED);
  expect(errorIn(source)).toBeUndefined();
});

test("an error's line is the one in the editor", () => {
  expect(errorIn("Try this:\r\r```ts\rconst a = 1;\rconst = 2;\r```")?.location?.line).toBe(5);
});

test.each([
  ["alert(1，2)", "，", ",", "alert(1,2)"],
  ["alert（'好，'）；// 好；", "（", "(", "alert('好，');// 好；"],
  ["alert(“你好，it's // 我”)", "“", '"', `alert("你好，it's // 我")`],
  ['alert("你好，”)', "”", '"', 'alert("你好，")'],
  ["alert(‘a：b’, `，${【1】}`)", "‘", "'", "alert('a：b', `，${[1]}`)"],
])("the punctuation in %s is named and mended", (line, character, twin, mended) => {
  const source = `// 开头，\n${line}`;
  expect(errorIn(source)).toMatchObject({
    message: `Unexpected character '${character}'`,
    location: { line: 2 },
  });
  expect(findSlip(source)).toMatchObject({ kind: "punctuation", line: 2, character, twin });
  expect(withAsciiPunctuation(source)).toBe(`// 开头，\n${mended}`);
});

test.each([
  ["python", 2, "# 状态，如下\nfrom typing import TypedDict"],
  ["python", 3, "例如：\n```python\ndef node(state):\n    return {}\n```"],
  ["python", 2, "const a = 1;\nclass State(TypedDict):\n    a: int"],
  ["python", 1, ">>> import operator"],
  ["python", 1, "builder = StateGraph(State)\nx = lambda s: s"],
  ["shell", 1, "$ npm install zod\nconst a = 1;"],
])("%s is named at line %i", (kind, line, source) => {
  expect(findSlip(source)).toEqual({ kind, line });
  expect(errorIn(source)?.location?.line).toBe(line);
});

test("an ordinary syntax error is not blamed on pasting", () => {
  expect(findSlip(`${CLEAN}\nconst sample = \`\ndef f(x):\n\`;\nconst = 1;`)).toBeUndefined();
});
