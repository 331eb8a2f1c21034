import { catalogue } from "./catalogue.ts";

export const homeText = catalogue(
  {
    title: "Learn LangGraph by running it",
    description:
      "Interactive LangGraph lessons and a playground. Edit a real program, run it in your browser, and step through every change to its state.",
    headline: ["Learn LangGraph", "by running it."],
    lede: "Short lessons beside a live workbench. Change the code, press Run, and watch the real engine move through your graph, one superstep at a time.",
    playground: "Open the playground",
    assurances: ["No account", "No API key", "Nothing to install"],
    recorded: (version: string) => `Recorded on LangGraph ${version}`,
    fromLesson: "From the lesson ",
    methodTitle: "How a lesson works",
    method: [
      {
        title: "Predict",
        detail:
          "Each lesson starts from a concrete problem and asks what the graph will do. The right answer comes from a real run.",
      },
      {
        title: "Step through",
        detail:
          "See which node ran, what it wrote and which edge was taken. Links in the text take the workbench to that very step.",
      },
      {
        title: "Break it",
        detail:
          "Run the usual mistake, learn to recognise it, then mend it. Every program is plain TypeScript or Python that also runs on your own machine.",
      },
    ],
    besides: "Besides the lessons",
    lessons: "Lessons",
    extent: (lessons: number, minutes: number) =>
      `${lessons} lessons, about ${minutes} minutes in all.`,
    footer: "Superstep is MIT-licensed, and is not affiliated with LangChain.",
  },
  {
    title: "边运行，边学 LangGraph",
    description:
      "LangGraph 交互式教程与演练场。在浏览器里修改并运行真实的程序，一步一步看清状态的每次变化。",
    headline: ["学 LangGraph，", "跑一遍就懂。"],
    lede: "一边读课文，一边用工作台。改几行代码，点一下运行，看真实的引擎怎样一个超步接一个超步地走完你的图。",
    playground: "打开演练场",
    assurances: ["不用注册", "不用 API key", "不用安装"],
    recorded: (version) => `录制自 LangGraph ${version}`,
    fromLesson: "出自课程：",
    methodTitle: "每一课怎么学",
    method: [
      {
        title: "先猜一猜",
        detail: "每课都从一个具体问题讲起，先请你判断图会怎么走。正确答案取自真实的运行结果。",
      },
      {
        title: "再逐步看",
        detail:
          "哪个节点执行了，写了什么，走了哪条边，都看得见。点课文里的链接，工作台就跳到那一步。",
      },
      {
        title: "亲手踩坑",
        detail:
          "把常见错误跑一遍，认清症状，再动手修好。所有程序都是普通的 TypeScript 或 Python，在你自己的电脑上也能运行。",
      },
    ],
    besides: "课程之外",
    lessons: "课程",
    extent: (lessons, minutes) => `共 ${lessons} 课，学完大约 ${minutes} 分钟。`,
    footer: "Superstep 以 MIT 许可证发布，与 LangChain 官方无关。",
  },
);

export const playerText = catalogue(
  {
    label: "A recorded run",
    play: "Play",
    pause: "Pause",
    input: "input",
    state: "State",
    after: (step: number) => (step ? `State after step ${step}` : "State at the start"),
  },
  {
    label: "一次录制的运行",
    play: "播放",
    pause: "暂停",
    input: "输入",
    state: "状态",
    after: (step) => (step ? `第 ${step} 步之后的状态` : "初始状态"),
  },
);
