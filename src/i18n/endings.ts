import { catalogue } from "./catalogue.ts";

/** Why a program ended badly, and what to do about it. Backticks mark code. */
export const endingText = catalogue(
  {
    goToLine: (line: number) => `Go to line ${line}`,
    caught: "This run failed, and the program caught the error.",
    limitReached: "Limit reached",
    limits: {
      programBytes: (kB: string) =>
        `The program is larger than ${kB} kB, so it was not run. Shorten it, or generate large data in code.`,
      programFiles: (files: string) =>
        `The program has more than ${files} files, so it was not run. Merge or remove some.`,
      runningMs: (seconds: string) =>
        `The program ran for ${seconds} s and was stopped. Look for a loop with no way out, or a timer that is never cleared. The trace so far is kept.`,
      traceSteps: (steps: string) =>
        `The trace reached ${steps} steps, so the program was stopped. Give the loop a way out, or lower \`recursionLimit\`. The trace so far is kept.`,
      traceBytes: (MB: string) =>
        `The trace reached ${MB} MB, so the program was stopped. Keep less in the state, or take fewer steps. The trace so far is kept.`,
    },
    runtimeFailed: "Runtime failure",
    broken: {
      load: "The engine did not load. Check your connection and press Run again, or reload the page. Your code is kept.",
      crash:
        "The runtime died, most likely because the program ran out of memory. Look for something that grows without end, then press Run again.",
      protocol:
        "The runtime sent something that is not a trace, so it was shut down. Remove any `postMessage` call from the program and press Run again.",
    },
    missingImport: {
      model:
        "The built-in runtime has no network and no model key. Use a scripted model instead: `FakeListChatModel` from `@langchain/core/utils/testing`.",
      node: "The built-in runtime is a browser worker, and lacks this Node module. Remove the import, or run the program under Node.",
      file: "The program has no file at that path. Check its spelling and extension.",
      package:
        "The built-in runtime cannot install packages. It has `@langchain/langgraph`, `@langchain/core`, `zod` and `uuid`.",
    },
    remedies: {
      NO_NETWORK:
        "The built-in runtime has no network. Put the data in the program; for a picture of the graph, print `drawMermaid()` instead.",
      UNSETTLED_AWAIT:
        "The program waits for a promise that nothing is left to settle. Look for a `new Promise` that never calls `resolve`.",
      EXIT_CODE: "The program itself asked to fail. Look for `process.exit` or `process.exitCode`.",
    },
  },
  {
    goToLine: (line) => `跳到第 ${line} 行`,
    caught: "这次运行失败了，错误已被程序捕获。",
    limitReached: "超出限制",
    limits: {
      programBytes: (kB) => `程序超过 ${kB} kB，没有运行。请精简代码，或改用代码生成大块数据。`,
      programFiles: (files) => `程序的文件超过 ${files} 个，没有运行。请合并或删除一些文件。`,
      runningMs: (seconds) =>
        `程序运行满 ${seconds} 秒，已被停止。请检查有没有退不出的循环，或一直没清除的定时器。此前的轨迹已保留。`,
      traceSteps: (steps) =>
        `轨迹达到 ${steps} 步，程序已被停止。请给循环留一个出口，或调低 \`recursionLimit\`。此前的轨迹已保留。`,
      traceBytes: (MB) =>
        `轨迹达到 ${MB} MB，程序已被停止。请少往状态里放数据，或减少步数。此前的轨迹已保留。`,
    },
    runtimeFailed: "运行时故障",
    broken: {
      load: "引擎加载失败。请检查网络后重新运行，或刷新页面。代码不会丢失。",
      crash: "运行时崩溃了，多半是程序耗尽了内存。请检查有没有无限增长的数据，然后重新运行。",
      protocol:
        "运行时发来的内容不是有效的轨迹，已将其关闭。请删去程序里的 `postMessage` 调用后重新运行。",
    },
    missingImport: {
      model:
        "内置运行时不能联网，也没有模型密钥。请改用按脚本作答的模型：`@langchain/core/utils/testing` 中的 `FakeListChatModel`。",
      node: "内置运行时是浏览器里的 worker，没有这个 Node 模块。请去掉这条导入，或改在 Node 中运行。",
      file: "程序里没有这个文件。请检查路径的拼写和扩展名。",
      package:
        "内置运行时不能安装依赖，可用的包有 `@langchain/langgraph`、`@langchain/core`、`zod` 和 `uuid`。",
    },
    remedies: {
      NO_NETWORK:
        "内置运行时不能联网。请把数据直接写进程序；想看图的结构，可以改为打印 `drawMermaid()`。",
      UNSETTLED_AWAIT:
        "程序在等一个永远不会有结果的 Promise。请检查有没有从不调用 `resolve` 的 `new Promise`。",
      EXIT_CODE: "是程序自己要求以失败退出的。请检查 `process.exit` 或 `process.exitCode`。",
    },
  },
);
