import { catalogue } from "./catalogue.ts";

/** The workbench's Export menu, and the words in what it writes. */
export const exportText = catalogue(
  {
    formats: {
      svg: { name: "Graph as SVG", about: "As it is at this step, at any size" },
      png: { name: "Graph as PNG", about: "The same picture, for slides and chat" },
      mermaid: { name: "Graph as Mermaid", about: "A flowchart in text, for a README" },
      markdown: { name: "Steps as Markdown", about: "A table of this run's snapshots" },
      trace: { name: "Trace as JSON", about: "With its program; the playground opens it" },
      project: { name: "Program as a zipped project", about: "For npm install && npm start" },
    },
    pythonProject: "With pinned requirements, for python main.py",
    working: "Preparing…",
    saved: (file: string) => `Downloaded ${file}.`,
    wontReopen: " The playground will not be able to open it. ",
    nothingYet: "There is nothing to put in that file yet. Run a graph first.",
    failed: "The browser could not make that file. Try another format.",
    stale: "You have edited the code since this trace. Only the zipped project has those edits.",
    table: { step: "Step", nodes: "Nodes", value: "Value", unfinished: " (did not finish)" },
  },
  {
    formats: {
      svg: { name: "图（SVG）", about: "当前这一步的样子，可任意缩放" },
      png: { name: "图（PNG）", about: "同一张图，方便放进幻灯片或聊天" },
      mermaid: { name: "图（Mermaid）", about: "文本形式的流程图，适合写进 README" },
      markdown: { name: "步骤表（Markdown）", about: "这次运行每一步的快照" },
      trace: { name: "轨迹（JSON）", about: "连同程序一起保存，可在演练场打开" },
      project: { name: "项目（zip）", about: "解压后执行 npm install && npm start" },
    },
    pythonProject: "装好固定版本的依赖后执行 python main.py",
    working: "正在生成…",
    saved: (file) => `已下载 ${file}。`,
    wontReopen: "不过演练场打不开它：",
    nothingYet: "还没有可以导出的内容，请先运行一张图。",
    failed: "浏览器没能生成这个文件，请换一种格式。",
    stale: "这条轨迹生成之后代码又改过，只有项目（zip）包含这些改动。",
    table: { step: "步", nodes: "节点", value: "值", unfinished: "（未完成）" },
  },
);
