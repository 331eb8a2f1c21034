import { catalogue } from "./catalogue.ts";

const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The workbench's toolbar, editor and output. */
export const workbenchText = catalogue(
  {
    workbench: "Workbench",
    examples: "Programs",
    files: "Files",
    code: "Code",
    run: "Run",
    runHint: "Ctrl+Enter or ⌘+Enter",
    stop: "Stop",
    share: "Share",
    shareHint: "Copy a link to this program and step",
    shareFailed: "Sharing did not load. Reload the page to try again.",
    export: "Export",
    notLoaded: "This part of the workbench did not load. Reload the page to try again.",
    reset: "Reset",
    resetHint: "Restore the original program",
    wasReset: "The original program is back.",
    undo: "Undo",
    leaveEditor: "Esc, then Tab, leaves the editor",
    editorFailed: "The editor did not load. Reload the page to try again.",
    resizeEditor: "Resize the editor",
    resizeGraph: "Resize the graph",
    resizeOutput: "Resize the output",
    showMore: (count: number) => `Show more (${count.toLocaleString("en")} left)`,
    draftProblems: {
      blocked:
        "This browser blocks storage, so your edits cannot be saved. Copy them before you leave.",
      full: "This browser's storage is full, so your latest edits are not saved. Copy them before you leave.",
      damaged:
        "The draft saved here is damaged. It has been left as it is, and new edits are not saved until you replace it.",
      newer:
        "The draft saved here is from a newer version of Superstep. Reload to get that version; new edits are not saved until you do, or replace the draft.",
    },
    downloadDraft: "Download it",
    replaceDraft: "Replace it",
    output: "Output",
    console: "Console",
    consoleEmpty: "Nothing printed.",
    dropped: (lines: number, limit: number) =>
      `${plural(lines, "more line")} dropped: the console keeps the first ${limit.toLocaleString("en")}.`,
    clipped: (characters: number) => `… (${plural(characters, "more character")} not shown)`,
    chunks: "Stream chunks",
    chunksEmpty: "This step put nothing on the values or updates stream.",
    playground: {
      title: "Playground",
      description:
        "Write any LangGraph program, run it on the real engine in your browser, and step through every snapshot.",
    },
  },
  {
    workbench: "工作台",
    examples: "程序",
    files: "文件",
    code: "代码",
    run: "运行",
    runHint: "Ctrl+Enter 或 ⌘+Enter",
    stop: "停止",
    share: "分享",
    shareHint: "复制链接，打开就是这个程序的这一步",
    shareFailed: "分享功能没能加载，请刷新页面重试。",
    export: "导出",
    notLoaded: "这项功能没能加载，请刷新页面重试。",
    reset: "重置",
    resetHint: "恢复为原始程序",
    wasReset: "已恢复为原始程序。",
    undo: "撤销",
    leaveEditor: "先按 Esc 再按 Tab 可离开编辑器",
    editorFailed: "编辑器加载失败，请刷新页面重试。",
    resizeEditor: "调整编辑器大小",
    resizeGraph: "调整图的大小",
    resizeOutput: "调整输出区大小",
    showMore: (count) => `显示更多（还有 ${count} 项）`,
    draftProblems: {
      blocked: "浏览器禁用了本地存储，修改无法保存。离开前请先复制代码。",
      full: "浏览器的存储空间已满，最近的修改没有保存。离开前请先复制代码。",
      damaged: "这里保存的草稿已损坏，现已原样保留。替换它之前，新的修改不会保存。",
      newer:
        "这里的草稿由更新版本的 Superstep 保存。请刷新页面获取新版本，或替换这份草稿；在此之前，新的修改不会保存。",
    },
    downloadDraft: "下载草稿",
    replaceDraft: "替换草稿",
    output: "输出",
    console: "控制台",
    consoleEmpty: "没有输出。",
    dropped: (lines, limit) => `另有 ${lines} 行已丢弃：控制台只保留前 ${limit} 行。`,
    clipped: (characters) => `…（另有 ${characters} 个字符未显示）`,
    chunks: "流式数据块",
    chunksEmpty: "这一步没有产生 values 或 updates 数据块。",
    playground: {
      title: "演练场",
      description: "随手写一个 LangGraph 程序，在浏览器里用真实引擎运行，逐步查看每一份快照。",
    },
  },
);
