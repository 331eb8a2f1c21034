import { catalogue } from "./catalogue.ts";

export const runtimeCheckText = catalogue(
  {
    title: "Runtime check",
    description:
      "See whether a runtime works in this browser, on this site. Each check runs a program and compares its trace, event by event, with the one that Node gave when the site was built.",
    needsScript: "The checks run in your browser, so they need JavaScript.",
    runtime: "Runtime",
    runtimes: { builtin: "Built-in", webcontainer: "WebContainer" },
    start: "Run the checks",
    hints: {
      builtin: "The built-in runtime needs nothing but this site.",
      webcontainer: "WebContainer loads from StackBlitz, and only once you run the checks.",
    },
    stages: {
      loading: "Loading the runtime…",
      booting: "Booting WebContainer…",
      mounting: "Copying the engine into the container…",
      checking: "Running the container's self-check…",
    },
    running: (index: number, total: number) => `Running check ${index} of ${total}…`,
    passed: (runtime: string, total: number) => `${runtime} passed all ${total} checks.`,
    failed: (runtime: string, failed: number, total: number) =>
      `${runtime} failed ${failed} of ${total} checks.`,
    unavailable: (runtime: string) => `${runtime} failed: it is unavailable.`,
    causes: {
      load: "Its code did not load. Check your connection, then reload the page.",
      "not-isolated":
        "This page is not cross-origin isolated. The site must be served over HTTPS, with the headers Cross-Origin-Opener-Policy: same-origin and Cross-Origin-Embedder-Policy: require-corp.",
      "boot-timeout":
        "StackBlitz did not answer in time. Check your connection and any ad or cookie blocker, then reload the page.",
      "boot-failed":
        "The container could not start. Check any ad or cookie blocker, and the site's API key if it has one, then reload the page.",
      "self-check":
        "The container started, but got its self-check wrong. Reload the page; if it happens again, send the report to whoever runs this site.",
      died: "The container stopped answering. Close other tabs to free memory, then reload the page.",
    },
    progress: "Checks done",
    checks: "Checks",
    kinds: {
      resume: "Answers an interrupt from the page",
      stop: "Stops an endless loop, then runs another program",
    },
    states: {
      "not-run": "Not run",
      waiting: "Waiting",
      running: "Running",
      passed: "Pass",
      failed: "Fail",
    },
    differs: (line: number) => `The trace first differs from Node's at entry ${line}.`,
    expected: (line: string) => `Node: ${line}`,
    actual: (line: string) => `Here: ${line}`,
    nothing: "(the trace has ended)",
    cutShort: "The program did not end as it should.",
    noAnswer: (seconds: number) => `The runtime gave no result in ${seconds} s.`,
    error: "The check could not be completed.",
    report: "Report",
    facts: { page: "Page", browser: "Browser" },
    copy: "Copy report",
    copied: "Copied.",
    copyByHand: "The clipboard is unavailable. The report is selected for you to copy.",
  },
  {
    title: "运行时检查",
    description:
      "看看某个运行时在当前浏览器和本站上能否正常工作。每项检查都会运行一个程序，再把它的轨迹与建站时 Node 给出的轨迹逐条比对。",
    needsScript: "检查在你的浏览器里进行，需要启用 JavaScript。",
    runtime: "运行时",
    runtimes: { builtin: "内置", webcontainer: "WebContainer" },
    start: "开始检查",
    hints: {
      builtin: "内置运行时只用到本站的资源。",
      webcontainer: "WebContainer 要从 StackBlitz 加载，开始检查后才会发出请求。",
    },
    stages: {
      loading: "正在加载运行时…",
      booting: "正在启动 WebContainer…",
      mounting: "正在把引擎复制到容器里…",
      checking: "容器正在自检…",
    },
    running: (index, total) => `正在进行第 ${index} 项检查，共 ${total} 项…`,
    passed: (runtime, total) => `${runtime}：${total} 项检查全部通过。`,
    failed: (runtime, failed, total) => `${runtime}：${total} 项检查中有 ${failed} 项未通过。`,
    unavailable: (runtime) => `${runtime}：运行时不可用，检查未通过。`,
    causes: {
      load: "运行时的代码加载失败。请检查网络后刷新页面。",
      "not-isolated":
        "本页没有开启跨源隔离。站点必须使用 HTTPS，并带上 Cross-Origin-Opener-Policy: same-origin 和 Cross-Origin-Embedder-Policy: require-corp 两个响应头。",
      "boot-timeout":
        "StackBlitz 没有及时响应。请检查网络以及广告或 Cookie 拦截插件，然后刷新页面。",
      "boot-failed":
        "容器启动失败。请检查广告或 Cookie 拦截插件；站点若配置了 API 密钥，也请一并核对，然后刷新页面。",
      "self-check":
        "容器已启动，但自检结果不对。请刷新页面；如果问题依旧，请把报告发给站点维护者。",
      died: "容器不再响应。请关掉其他标签页以释放内存，然后刷新页面。",
    },
    progress: "检查进度",
    checks: "检查项",
    kinds: { resume: "从页面回答一次中断", stop: "停止一个死循环，再运行另一个程序" },
    states: {
      "not-run": "未运行",
      waiting: "等待中",
      running: "运行中",
      passed: "通过",
      failed: "未通过",
    },
    differs: (line) => `轨迹从第 ${line} 条起与 Node 的不同。`,
    expected: (line) => `Node：${line}`,
    actual: (line) => `此处：${line}`,
    nothing: "（轨迹已结束）",
    cutShort: "程序没有按预期结束。",
    noAnswer: (seconds) => `运行时在 ${seconds} 秒内没有给出结果。`,
    error: "这项检查没能完成。",
    report: "报告",
    facts: { page: "页面", browser: "浏览器" },
    copy: "复制报告",
    copied: "已复制。",
    copyByHand: "剪贴板不可用。报告已选中，请手动复制。",
  },
);

export type RuntimeCheckText = typeof runtimeCheckText.en;
