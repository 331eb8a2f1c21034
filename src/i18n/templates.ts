import { catalogue } from "./catalogue.ts";

/** The playground's templates, in the order shown, by their folders in content/playground/templates. */
export const templateText = catalogue(
  {
    blank: { name: "Blank", about: "One node between START and END, ready to build on." },
    branch: { name: "Branch", about: "A router reads the state and picks one of two paths." },
    loop: { name: "Loop", about: "Repeat a node until the result is good or the tries are spent." },
    "map-reduce": {
      name: "Map-reduce",
      about: "Send starts a task for each item, and a reducer gathers them.",
    },
    tools: {
      name: "Chat with tools",
      about: "A scripted model calls a tool and answers. No key needed.",
    },
    approval: {
      name: "Human approval",
      about: "Pause at an interrupt, then resume from the checkpoint.",
    },
    subgraph: { name: "Subgraph", about: "One graph as a node of another, in three files." },
    functional: {
      name: "Functional API",
      about: "An entrypoint and its tasks, with no edges to draw.",
    },
  },
  {
    blank: { name: "空白", about: "START 和 END 之间只有一个节点，从这里搭起。" },
    branch: { name: "分支", about: "路由函数读取状态，两条路选一条。" },
    loop: { name: "循环", about: "反复执行一个节点，直到结果达标或次数用完。" },
    "map-reduce": { name: "Map-reduce", about: "用 Send 给每一项派一个任务，再由 reducer 汇总。" },
    tools: { name: "带工具的对话", about: "按脚本应答的模型先调用工具再回答，无需密钥。" },
    approval: { name: "人工审批", about: "在中断处暂停，得到答复后从检查点继续。" },
    subgraph: { name: "子图", about: "把一张图用作另一张图的节点，分三个文件。" },
    functional: { name: "函数式 API", about: "只写 entrypoint 和 task，不用连边。" },
  },
);

export type TemplateId = keyof typeof templateText.en;

export const TEMPLATE_IDS = Object.keys(templateText.en) as TemplateId[];
