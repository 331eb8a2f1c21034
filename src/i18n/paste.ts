import { catalogue } from "./catalogue.ts";

/** Why pasted code did not run. Backticks mark code, except in the last three. */
export const pasteText = catalogue(
  {
    punctuation: (line: number, character: string, twin: string) =>
      `Line ${line} has \`${character}\` where code needs the ASCII \`${twin}\`. Full-width punctuation and curly quotes come from input methods and word processors, and belong only in strings and comments.`,
    python: (line: number) =>
      `Line ${line} looks like Python, but this file is TypeScript. LangGraph has the same ideas in both: \`add_node\` is \`addNode\` here, and a \`TypedDict\` state is a \`StateSchema\`.`,
    shell: (line: number) =>
      `Line ${line} is a shell command, not TypeScript. Delete it: LangGraph and zod are already installed.`,
    typescript: (line: number) =>
      `Line ${line} looks like TypeScript, but this file is Python. To run it, set "Code language" to TypeScript and paste it there.`,
    pip: (line: number) =>
      `Line ${line} is a shell or notebook command, not Python. Delete it: LangGraph and pydantic are already installed.`,
    await: (line: number) =>
      `Line ${line} waits outside an \`async def\`, which only a notebook allows. Put it in \`async def main()\`, and call \`asyncio.run(main())\`.`,
    found: (count: number, file: string) =>
      `${file} has ${count} full-width or curly ${count === 1 ? "character" : "characters"} outside strings and comments.`,
    fix: "Replace with ASCII",
    fixed: (file: string) =>
      `The punctuation in ${file} is now ASCII. Strings and comments are as they were.`,
  },
  {
    punctuation: (line, character, twin) =>
      `第 ${line} 行的 \`${character}\` 应为半角的 \`${twin}\`。全角标点和弯引号多半来自输入法或文字处理软件，只能用在字符串和注释里。`,
    python: (line) =>
      `第 ${line} 行看起来是 Python，而这个文件是 TypeScript。两种语言里 LangGraph 的概念相同：\`add_node\` 在这里写作 \`addNode\`，\`TypedDict\` 状态写作 \`StateSchema\`。`,
    shell: (line) =>
      `第 ${line} 行是 shell 命令，不是 TypeScript。删掉即可，LangGraph 和 zod 已经装好了。`,
    typescript: (line) =>
      `第 ${line} 行看起来是 TypeScript，而这个文件是 Python。要运行它，请把“代码语言”切换到 TypeScript 再粘贴。`,
    pip: (line) =>
      `第 ${line} 行是 shell 或 notebook 命令，不是 Python。删掉即可，LangGraph 和 pydantic 已经装好了。`,
    await: (line) =>
      `第 ${line} 行在 \`async def\` 之外等待异步结果，只有 notebook 允许这样写。请把它放进 \`async def main()\`，再调用 \`asyncio.run(main())\`。`,
    found: (count, file) => `${file} 的字符串和注释之外有 ${count} 个全角字符或弯引号。`,
    fix: "全部改为半角",
    fixed: (file) => `${file} 的标点已改为半角，字符串和注释保持原样。`,
  },
);
