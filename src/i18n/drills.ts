import { catalogue } from "./catalogue.ts";

/** Generated drills. Backticks mark code. */
export const drillText = catalogue(
  {
    title: "Endless drills",
    description:
      "Read a small generated graph and predict its run. The real LangGraph engine gives the answer.",
    needsScript: "Drills are generated and run in your browser, so they need JavaScript.",
    level: "Level",
    levels: { 1: "1 · Basics", 2: "2 · Traps", 3: "3 · Combined" },
    link: (seed: number) => `Drill ${seed}`,
    program: "The program",
    running: "Running the program…",
    notLoaded: "The drill could not be run. Check your connection and reload the page.",
    asks: { path: "Which nodes run, step by step?", result: "What does the program print?" },
    together: "Nodes in one box run in the same superstep.",
    then: "then",
    thrown: (error: string) => `Nothing: \`invoke\` throws \`${error}\``,
    submit: "Show the answer",
    next: "Next drill",
    rightOption: "The engine's answer",
    right: "Both right.",
    wrong: "Not quite.",
    explore: "Step through the run in the workbench, or change the code and try it.",
    topic: (topic: string) => `Topic: ${topic}.`,
    broughtBack: (count: number) =>
      count === 1 ? "Its question is due for review" : `Its ${count} questions are due for review`,
    faults: {
      v: (given: string) =>
        `This link is for version “${given}” of the drill generator, which this site does not have.`,
      level: (given: string) => `The link's level is “${given}”. It must be 1, 2 or 3.`,
      seed: (given: string, largest: number) =>
        `The link's seed is “${given}”. It must be a whole number from 0 to ${largest}.`,
    },
    another: "Start a new drill",
    mistakes: {
      "other-route": "That happens if the router's test goes the other way.",
      "both-routes":
        "That happens with a fixed edge to each target. A router's list only says where it may go.",
      "no-fixed-edge":
        "That happens without the fixed edge. It is no default: it fires beside the router.",
      "join-waits":
        "That happens with `addEdge([a, b], join)`. Separate edges each trigger the join.",
      "join-does-not-wait":
        "That happens with plain, separate edges. A list of sources, or `defer`, makes the join wait.",
      "in-a-row":
        "That happens if the branches are chained. Edges from one node start in the same superstep.",
      "one-more-round":
        "That happens if the loop's bound is one higher. The router already sees its node's write.",
      "one-round-fewer":
        "That happens if the loop's bound is one lower. The router tests the count after each round.",
      "one-send": "That happens with a list of one. Each `Send` makes a task of its own.",
      "unique-sends": "That happens without the repeated item. Equal `Send`s are not merged.",
      "sends-on":
        "That happens if each task sends onward. An edge triggers the next node once for all of them.",
      "adding-reducer": "That happens with a reducer that adds, and this key has none that does.",
      "replacing-reducer":
        "That happens with a reducer that keeps the latest write. With none, a step may write a key only once.",
      "no-reducer": "That happens if the key has no reducer. This one has.",
      "no-echo":
        "That happens if the last node returns only its change. The reducer adds the old value it returns, too.",
      "no-opening": "That happens if the input gives 0. The input goes through the reducer too.",
      "higher-limit": "That happens with a limit one higher. N supersteps need a limit of N + 1.",
      "lower-limit":
        "That happens with a lower limit. The limit counts supersteps, however many tasks each holds.",
      "no-limit": "That happens without the recursion limit.",
      "one-at-a-time": "Those are the right nodes, but some of them share a superstep.",
      "last-twice": "The run ends one step sooner.",
      "stops-early": "The run goes one step further.",
      "earlier-snapshot":
        "The key held that during the run. `invoke` returns only the final state, and none if it throws.",
    },
  },
  {
    title: "无限刷题",
    description: "读一张随机生成的小图，预测它怎么运行。答案由真实的 LangGraph 引擎跑出来。",
    needsScript: "题目在浏览器里生成并运行，需要启用 JavaScript。",
    level: "难度",
    levels: { 1: "1 · 基础", 2: "2 · 陷阱", 3: "3 · 综合" },
    link: (seed) => `第 ${seed} 号题`,
    program: "程序",
    running: "正在运行程序…",
    notLoaded: "这道题没能运行。请检查网络，然后刷新页面。",
    asks: { path: "每一步运行哪些节点？", result: "程序会打印什么？" },
    together: "同一个框里的节点在同一个超步运行。",
    then: "然后",
    thrown: (error) => `不打印：\`invoke\` 抛出 \`${error}\``,
    submit: "看答案",
    next: "下一题",
    rightOption: "引擎的答案",
    right: "两问都对。",
    wrong: "没有全对。",
    explore: "可以在工作台里逐步查看，也可以改改代码再试。",
    topic: (topic) => `主题：${topic}。`,
    broughtBack: (count) => `相关的 ${count} 道面试题已加入今天的复习`,
    faults: {
      v: (given) => `这个链接需要“${given}”版的出题器，本站没有这个版本。`,
      level: (given) => `链接里的难度是“${given}”，只能是 1、2 或 3。`,
      seed: (given, largest) => `链接里的种子是“${given}”，只能是 0 到 ${largest} 的整数。`,
    },
    another: "换一道新题",
    mistakes: {
      "other-route": "路由函数的判断反过来，才是这个结果。",
      "both-routes": "两个目标都连固定边，才是这个结果。条件边的列表只说明可能去哪里。",
      "no-fixed-edge": "去掉那条固定边，才是这个结果。固定边不是默认分支，它和条件边同时生效。",
      "join-waits": "写成 `addEdge([a, b], join)` 才是这个结果。分开写的边，每条都会触发汇合节点。",
      "join-does-not-wait":
        "用分开写的普通边，才是这个结果。起点写成列表，或者加上 `defer`，汇合节点就会等待。",
      "in-a-row": "把分支串起来，才是这个结果。同一个节点连出的边，在同一个超步出发。",
      "one-more-round": "循环上界加一，才是这个结果。路由函数看得到本节点刚写入的值。",
      "one-round-fewer": "循环上界减一，才是这个结果。路由函数在每一轮结束后才判断。",
      "one-send": "列表只有一项，才是这个结果。每个 `Send` 都是一个独立的任务。",
      "unique-sends": "去掉重复的那一项，才是这个结果。相同的 `Send` 不会合并。",
      "sends-on": "每个任务各自再发一个 `Send`，才是这个结果。普通的边只触发下游节点一次。",
      "adding-reducer": "有累加的 reducer 才是这个结果，而这个字段不会累加。",
      "replacing-reducer":
        "有“只留最新值”的 reducer 才是这个结果。没有 reducer 的字段，一步里只能写一次。",
      "no-reducer": "字段没有 reducer 才是这个结果，而这里有。",
      "no-echo": "最后一个节点只返回增量，才是这个结果。它连旧值一起返回，reducer 就又加了一遍。",
      "no-opening": "输入是 0 才是这个结果。输入同样要经过 reducer。",
      "higher-limit": "上限再加一，才是这个结果。跑完 N 个超步，上限得是 N + 1。",
      "lower-limit": "上限更低，才是这个结果。上限数的是超步，与一步里有几个任务无关。",
      "no-limit": "去掉递归上限，才是这个结果。",
      "one-at-a-time": "节点没错，但其中有些是在同一个超步里运行的。",
      "last-twice": "运行在前一步就结束了。",
      "stops-early": "后面还有一步。",
      "earlier-snapshot": "这是运行途中的值。`invoke` 只返回最终状态，抛错时什么也不返回。",
    },
  },
);
