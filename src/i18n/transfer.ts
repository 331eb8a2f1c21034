import { catalogue } from "./catalogue.ts";

const counted = (noun: string) => (count: number) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Exporting and importing what is stored. */
export const transferText = catalogue(
  {
    title: "Take your work with you",
    about:
      "One file holds your progress, drafts and playground programs. Keep it as a backup, or import it in another browser. Importing merges it with what is there, and discards no code.",
    export: "Export to a file",
    import: "Import a file",
    sections: {
      marks: counted("progress mark"),
      drafts: counted("draft"),
      programs: counted("program"),
      reviews: counted("review card"),
      mocks: counted("mock interview"),
    },
    exported: (things: string) => `Exported ${things}.`,
    nothingStored: "There is nothing to export yet.",
    exportBlocked: "This browser blocks storage, so there is nothing to export.",
    leftOut: (count: number) =>
      `Left out, as damaged or from a newer version: ${counted("stored record")(count)}. Open its lesson or program to rescue the text.`,
    tooLargeToImport: (megabytes: number) =>
      `The file is over ${megabytes} MB, too large to import. Delete large programs and export again.`,
    imported: (things: string) => `Imported ${things}.`,
    nothingNew: "Nothing changed: this browser already has everything in the file.",
    copies:
      "Some code differed between this browser and the file. The other version of each is now a program in the playground:",
    reasons: {
      "older-here": "This browser's version. The file's was newer, and took its place.",
      "older-in-file": "The file's version. This browser's was newer, and stays in place.",
      "place-unreadable": "The file's version. This browser's cannot be read, and was left alone.",
    },
    toPlayground: "Open the playground",
    notLoaded: "This part of the site did not load. Check your connection and reload the page.",
    unchanged: "Nothing was imported, and nothing here has changed.",
    oversized: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
    damaged: (place: string) => `The file is damaged: ${place} is missing or wrong.`,
    newer: (place: string) =>
      `The file is from a newer version of Superstep (${place}). Reload this page and try again.`,
    refusals: {
      empty: "The file is empty.",
      foreign: "This is not a file exported from Superstep.",
      encoding: "The file is not valid UTF-8. Use the original export, or save it as UTF-8.",
      "not-json": "The file is damaged: it is cut short, or is no longer valid JSON.",
      unopened: "The browser could not open the file. Choose it again.",
      blocked: "This browser blocks storage.",
      full: "This browser's storage has no room for the file. Delete programs that you no longer need.",
      "stored-newer":
        "This browser holds progress from a newer version of Superstep. Reload this page and try again.",
    },
  },
  {
    title: "备份与迁移",
    about:
      "学习进度、草稿和演练场里的程序，可以导出成一个文件，留作备份，或者带到别的浏览器。导入时会与已有内容合并，不会丢掉任何代码。",
    export: "导出为文件",
    import: "从文件导入",
    sections: {
      marks: (count) => ` ${count} 条进度记录`,
      drafts: (count) => ` ${count} 份草稿`,
      programs: (count) => ` ${count} 个程序`,
      reviews: (count) => ` ${count} 张复习卡片`,
      mocks: (count) => ` ${count} 场模拟面试`,
    },
    exported: (things) => `已导出${things}。`,
    nothingStored: "还没有可以导出的内容。",
    exportBlocked: "浏览器禁用了本地存储，没有可以导出的内容。",
    leftOut: (count) =>
      `有 ${count} 条记录已损坏或来自更新的版本，没有导出。打开对应的课程或程序，可以取回原文。`,
    tooLargeToImport: (megabytes) =>
      `文件超过了 ${megabytes} MB，无法再导入。请删掉较大的程序后重新导出。`,
    imported: (things) => `已导入${things}。`,
    nothingNew: "文件里的内容这个浏览器都有了，没有任何改动。",
    copies: "有些代码在浏览器和文件里不一样，另一个版本已存为演练场里的程序：",
    reasons: {
      "older-here": "这是浏览器里原有的版本，原处已换成文件里较新的版本。",
      "older-in-file": "这是文件里的版本。浏览器里的版本较新，保持不变。",
      "place-unreadable": "这是文件里的版本。浏览器里的那份无法读取，已原样保留。",
    },
    toPlayground: "打开演练场",
    notLoaded: "这项功能没有加载成功。请检查网络，然后刷新页面。",
    unchanged: "没有导入任何内容，已有内容保持不变。",
    oversized: (megabytes) => `文件超过了 ${megabytes} MB 的上限。`,
    damaged: (place) => `文件已损坏：${place} 缺失或有误。`,
    newer: (place) => `文件来自更新版本的 Superstep（${place}）。请刷新页面后重试。`,
    refusals: {
      empty: "文件是空的。",
      foreign: "这不是从 Superstep 导出的文件。",
      encoding: "文件不是有效的 UTF-8 编码。请使用最初导出的文件，或另存为 UTF-8。",
      "not-json": "文件已损坏：内容不完整，或者不再是有效的 JSON。",
      unopened: "浏览器打不开这个文件，请重新选择。",
      blocked: "浏览器禁用了本地存储。",
      full: "浏览器的存储空间放不下这个文件，请先删掉不再需要的程序。",
      "stored-newer": "这个浏览器里有更新版本的 Superstep 保存的进度。请刷新页面后重试。",
    },
  },
);
