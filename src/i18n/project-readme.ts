import { catalogue } from "./catalogue.ts";

interface Facts {
  readonly name: string;
  readonly loader: string;
  readonly unlisted: readonly string[];
}

function commands(unlisted: readonly string[]): string {
  const extra = unlisted.length > 0 ? [`npm install ${unlisted.join(" ")}`] : [];
  return ["```sh", "npm install", ...extra, "npm start", "```"].join("\n");
}

/** The README of a downloaded project. */
export const projectReadme = catalogue(
  ({ name, loader, unlisted }: Facts) => `# ${name}

A program from Superstep. It needs Node 20.6 or later.

${commands(unlisted)}

- \`main.ts\` is where it starts.
- \`package.json\` pins the packages that Superstep provides to the versions that it runs. Add others with \`npm install\`.
- \`${loader}\` lets Node run the TypeScript, with no build step. Types are removed, not checked.
`,
  ({ name, loader, unlisted }) => `# ${name}

从 Superstep 导出的程序，需要 Node 20.6 或更高版本。

${commands(unlisted)}

- \`main.ts\` 是入口。
- \`package.json\` 把 Superstep 自带的包固定在网站所用的版本。要用别的包，\`npm install\` 即可。
- \`${loader}\` 让 Node 直接运行 TypeScript，不必先构建。它只去掉类型，不做类型检查。
`,
);

interface PythonFacts {
  readonly name: string;
  readonly requirements: string;
}

const pythonCommands = (requirements: string): string => `\`\`\`sh
python3 -m venv .venv
source .venv/bin/activate
pip install -r ${requirements}
python main.py
\`\`\``;

/** The same, for a Python program. */
export const pythonProjectReadme = catalogue(
  ({ name, requirements }: PythonFacts) => `# ${name}

A program from Superstep. It needs Python 3.11 or later; the site runs it on 3.14.

${pythonCommands(requirements)}

On Windows, the first two lines are \`py -m venv .venv\` and \`.venv\\Scripts\\activate\`.

- \`main.py\` is where it starts.
- \`${requirements}\` pins the packages that Superstep provides to the versions that it runs. Add any others that you import.
`,
  ({ name, requirements }) => `# ${name}

从 Superstep 导出的程序，需要 Python 3.11 或更高版本；网站用的是 3.14。

${pythonCommands(requirements)}

在 Windows 上，前两行换成 \`py -m venv .venv\` 和 \`.venv\\Scripts\\activate\`。

- \`main.py\` 是入口。
- \`${requirements}\` 把 Superstep 自带的包固定在网站所用的版本。导入了别的包，加进这个文件即可。
`,
);
