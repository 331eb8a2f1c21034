import { catalogue } from "./catalogue.ts";

/** Share links and embedding, on the sender's side and on the visitor's. */
export const shareText = catalogue(
  {
    title: "Share this program",
    link: "Link",
    linkHint:
      "It holds the files, the input and this step. They are in the link itself, so no server sees them.",
    staleHint:
      "It holds the code as it is now. That has changed since this trace, so the step may differ.",
    snippet: "Snippet to embed",
    snippetHint: "Paste this HTML into any page to show the program there, ready to run.",
    frameTitle: "A LangGraph program in Superstep",
    copy: "Copy",
    copyOf: (label: string) => `Copy: ${label}`,
    copied: "Copied",
    byHand: "Selected. Press Ctrl+C or ⌘C to copy.",
    long: (length: number) =>
      `This link has ${length.toLocaleString("en")} characters. If a chat app cuts it off, send it by mail or in a file.`,
    local: (host: string) =>
      `${host} is this computer, so others cannot open the link. For them, make it at an address that they can reach.`,
    setExercise: "Set an exercise",
    setExerciseHint: "Teaching? Make a task with this program as its solution.",
    notMade: (problem: string): string =>
      problem === "too-large"
        ? "This is too large for a link, which holds 200 kB and 100 added runs. In an exercise, one input with its result may have 20,000 characters."
        : problem === "too-many-files"
          ? "A link holds at most 20 files. Remove some, then try again."
          : "A file's name cannot go in a link. Give each file a plain name with an extension.",
    notOpened: {
      "cut-off":
        "This link is cut off: part of it is missing. Copy the whole link, or ask for it again by mail or in a file.",
      damaged: "This link is damaged: some of its characters changed on the way. Ask for it again.",
      "too-large": "This link is too large to open. A link holds at most 200 kB once inflated.",
      "too-many-files": "This link has more than 20 files, which is the most a program may have.",
      newer: "This link is from a newer version of Superstep. Reload the page to get that version.",
      invalid: "This link is not valid: it does not hold a Superstep program. Ask for a new one.",
    },
    names: { program: "From a link", exercise: "Exercise from a link" },
    onLoan: "This program came in a link. Your own are untouched. Editing it keeps a copy.",
    keep: "Keep a copy",
    kept: (name: string) => `Kept among your programs as “${name}”.`,
    missed: "The program went differently this time, and did not reach the step in the link.",
    task: "Task from the link's sender",
    given: (input: string) => `Given ${input}`,
    embed: {
      description: "A LangGraph program to run and step through, for embedding in another page.",
      open: "Open in Superstep",
      loading: "Loading the program…",
      needsScript: "This program needs JavaScript.",
      empty: "Nothing to show yet. Press Share beside any program to get its snippet.",
      unknown: "The course has no such example. Press Share in the lesson to get a new snippet.",
      notLoaded: "The example did not load. Reload the page to try again.",
    },
  },
  {
    title: "分享这个程序",
    link: "链接",
    linkHint: "文件、输入和当前这一步都装在链接里，不经过任何服务器。",
    staleHint: "链接里是现在的代码。这条轨迹之后代码改过，打开时的步骤可能不同。",
    snippet: "嵌入用的 HTML",
    snippetHint: "贴进任意网页，读者就能在那里直接运行这个程序。",
    frameTitle: "Superstep 中的 LangGraph 程序",
    copy: "复制",
    copyOf: (label) => `复制：${label}`,
    copied: "已复制",
    byHand: "已选中，请按 Ctrl+C 或 ⌘C 复制。",
    long: (length) =>
      `这个链接有 ${length.toLocaleString("en")} 个字符。如果被聊天软件截断，请改用邮件或文件发送。`,
    local: (host) =>
      `${host} 指的是本机，别人打不开。要发给别人，请换到他们能访问的地址再生成链接。`,
    setExercise: "布置练习",
    setExerciseHint: "要讲课？可以拿这个程序当答案出一道题。",
    notMade: (problem) =>
      problem === "too-large"
        ? "内容太多，链接装不下：上限是 200 kB 和 100 次追加的运行；练习中每组输入连同结果不能超过 20,000 个字符。"
        : problem === "too-many-files"
          ? "一个链接最多装 20 个文件，请删掉一些再试。"
          : "有文件名不能放进链接，请改成带扩展名的普通名字。",
    notOpened: {
      "cut-off": "链接被截断了，少了一部分。请复制完整的链接，或请对方用邮件、文件重发。",
      damaged: "链接已损坏，有字符在传递途中变了。请对方重发一次。",
      "too-large": "链接太大，无法打开：解压后最多 200 kB。",
      "too-many-files": "链接里的文件超过了 20 个，这是一个程序的上限。",
      newer: "这个链接来自更新版本的 Superstep，请刷新页面获取新版本。",
      invalid: "链接无效，里面不是 Superstep 程序。请对方重新生成。",
    },
    names: { program: "链接中的程序", exercise: "链接中的练习" },
    onLoan: "这是链接带来的程序，不影响你自己的程序。一经修改就会自动存一份副本。",
    keep: "保存副本",
    kept: (name) => `已存入你的程序，名为“${name}”。`,
    missed: "程序这次的走向不同，没有到达链接指定的那一步。",
    task: "链接发送者布置的任务",
    given: (input) => `输入 ${input}`,
    embed: {
      description: "可以嵌入其他网页的 LangGraph 程序，能运行，也能逐步查看。",
      open: "在 Superstep 中打开",
      loading: "正在加载程序……",
      needsScript: "运行这个程序需要启用 JavaScript。",
      empty: "还没有指定程序。在任意程序旁点“分享”，就能得到嵌入用的 HTML。",
      unknown: "课程里没有这个示例。请到那一课点“分享”，重新获取 HTML。",
      notLoaded: "示例没能加载，请刷新页面重试。",
    },
  },
);
