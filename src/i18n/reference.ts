import { catalogue } from "./catalogue.ts";

/** The groups of differences between the two languages, in order. */
export const TOPICS = ["state", "building", "routing", "limits", "pausing", "streaming"] as const;

export type Topic = (typeof TOPICS)[number];

export const referenceText = catalogue(
  {
    description: "Look up a term, an API name, or an error that you have just met.",
    glossary: {
      title: "Glossary",
      description: "LangGraph's words in a sentence or two, each with the lesson that teaches it.",
    },
    cheatSheet: {
      title: "LangGraph cheat sheet",
      description:
        "The code that you write most, and the rule to remember with each, on two pages.",
    },
    python: {
      title: "Python and TypeScript",
      description: "Where the two LangGraphs behave differently, and their API names side by side.",
    },
    errors: {
      title: "Errors",
      one: "Error",
      description:
        "What LangGraph throws, with a program that causes each and one that mends it. Paste your own error into the search to find its page.",
      sameInPython: "The same mistake raises:",
    },
    findings: {
      title: "Findings",
      one: "Finding",
      description: "Mistakes that LangGraph does not report, and the workbench does.",
      sameInPython: "The same mistake has the same effect, and nothing is raised.",
    },
    terms: "Terms",
    pane: "Explanation",
    tabs: { cause: "Cause", mend: "Mended" },
    open: { cause: "Open the program", mend: "Open the mended program" },
    why: "Why it happens",
    fix: "The fix",
    more: "Read more",
    inGlossary: "Glossary: ",
    inPython: (version: string): string => `In Python LangGraph ${version}`,
    print: "Print",
    ranOn: (version: string): string =>
      `Every snippet is TypeScript, and ran on @langchain/langgraph ${version}.`,
    comparison: {
      versions: (js: string, python: string): string =>
        `Every row was run on \`@langchain/langgraph\` ${js} and on Python \`langgraph\` ${python}. Other versions may differ.`,
      behaviour: "Behaviour",
      aboutBehaviour:
        "Supersteps, reducers, joins and checkpoints work alike. What differs is mostly which mistakes are caught, and when. A linked row opens a program that shows it.",
      situation: "Situation",
      topics: {
        state: "State",
        building: "Building a graph",
        routing: "Routing and tools",
        limits: "Limits",
        pausing: "Pausing",
        streaming: "Streaming",
      } satisfies Record<Topic, string>,
      names: "API names",
      aboutNames:
        "Most names only change from camel case to snake case; `thread_id` is the same in both. Python's `invoke` blocks, and `ainvoke` is the one to await.",
      purpose: "For",
    },
  },
  {
    description: "查术语、查 API 名称，或者查一条刚遇到的报错。",
    glossary: {
      title: "术语表",
      description: "LangGraph 的常用术语，每条一两句话，并附上讲解它的课程。",
    },
    cheatSheet: {
      title: "LangGraph 速查表",
      description: "最常写的代码，各配一条要记住的规则，打印出来正好两页。",
    },
    python: {
      title: "Python 与 TypeScript 对照",
      description: "两个版本的 LangGraph 哪些行为不一样，API 名称又如何对应。",
    },
    errors: {
      title: "报错",
      one: "报错",
      description:
        "LangGraph 会抛出的错误，每条都配有出错的程序和改好的程序。把你遇到的报错粘贴到搜索框，就能找到对应的页面。",
      sameInPython: "同样的写法会抛出：",
    },
    findings: {
      title: "诊断",
      one: "诊断",
      description: "这些问题 LangGraph 不会报告，但工作台能看出来。",
      sameInPython: "同样的写法，后果相同，也不会报错。",
    },
    terms: "术语",
    pane: "说明",
    tabs: { cause: "问题程序", mend: "改好之后" },
    open: { cause: "打开这个程序", mend: "打开改好的程序" },
    why: "为什么会这样",
    fix: "怎么改",
    more: "延伸阅读",
    inGlossary: "相关术语：",
    inPython: (version) => `在 Python 版 LangGraph ${version} 中`,
    print: "打印",
    ranOn: (version) => `每段代码都是 TypeScript，都在 @langchain/langgraph ${version} 上运行过。`,
    comparison: {
      versions: (js, python) =>
        `每一行都在 \`@langchain/langgraph\` ${js} 和 Python 版 \`langgraph\` ${python} 上实际运行过，其他版本可能有出入。`,
      behaviour: "行为差异",
      aboutBehaviour:
        "超步、reducer、汇合和检查点，两边的机制相同。差别主要在于哪些错误会被发现、什么时候发现。带链接的条目可以打开演示程序。",
      situation: "情形",
      topics: {
        state: "状态",
        building: "建图",
        routing: "路由与工具",
        limits: "上限",
        pausing: "暂停",
        streaming: "流式输出",
      },
      names: "API 名称",
      aboutNames:
        "多数名称只是驼峰与下划线写法之别，`thread_id` 则两边一样。Python 的 `invoke` 是同步的，要 await 请用 `ainvoke`。",
      purpose: "用途",
    },
  },
);
