import { catalogue } from "./catalogue.ts";

/** Adding, renaming and removing a program's files. */
export const filesText = catalogue(
  {
    add: "Add a file",
    rename: "Rename this file (F2)",
    remove: "Remove this file (Delete)",
    name: "File name",
    example: "tools.ts, or nodes/search.ts",
    removed: (file: string) => `Removed ${file}.`,
    renamed: (file: string) => `Renamed ${file}. Update any imports of it.`,
    tooMany: (limit: number) => `A program holds at most ${limit} files. Remove one first.`,
    problems: (culprit: string, longest: number) => ({
      empty: "Type a name, such as tools.ts.",
      long: `A name has at most ${longest} characters, folders included.`,
      outside: "A file stays inside the program: no “..”, and no “/” at the start.",
      character: `A name cannot hold ${culprit.trim() ? `“${culprit}”` : "a space"}. Use letters, digits, “-”, “_” and “.”, with “/” after a folder.`,
      gap: "Put a name after each “/”.",
      reserved: "Names that start with a dot, node_modules and npm's package files are reserved.",
      windows:
        "Windows cannot hold this name. Avoid aux, con, nul, prn, com1, lpt1 and the like, and a dot at the end of a folder's name.",
      extension: "End the name with .ts, .js, .json, .md, .txt, .csv or .yaml.",
      taken: `There is already a file named ${culprit}.`,
      clash: `This clashes with ${culprit}: a file and a folder cannot have the same name.`,
    }),
  },
  {
    add: "添加文件",
    rename: "重命名此文件（F2）",
    remove: "删除此文件（Delete）",
    name: "文件名",
    example: "tools.ts 或 nodes/search.ts",
    removed: (file) => `已删除 ${file}。`,
    renamed: (file) => `已重命名 ${file}，记得修改引用它的 import。`,
    tooMany: (limit) => `一个程序最多 ${limit} 个文件，请先删除一个。`,
    problems: (culprit, longest) => ({
      empty: "请输入文件名，例如 tools.ts。",
      long: `文件名连同文件夹最多 ${longest} 个字符。`,
      outside: "文件只能放在程序内部：不能含“..”，也不能以“/”开头。",
      character: `文件名不能含${culprit.trim() ? `“${culprit}”` : "空格"}。可以用文字、数字、“-”“_”和“.”，文件夹用“/”分隔。`,
      gap: "每个“/”后面都要有名称。",
      reserved: "以点开头的名称、node_modules 和 npm 的 package 文件是保留名称。",
      windows:
        "Windows 不允许这个名称。请避开 aux、con、nul、prn、com1、lpt1 等，文件夹名也不要以点结尾。",
      extension: "扩展名须为 .ts、.js、.json、.md、.txt、.csv 或 .yaml。",
      taken: `已经有名为 ${culprit} 的文件了。`,
      clash: `与 ${culprit} 冲突：文件和文件夹不能同名。`,
    }),
  },
);
