import { catalogue } from "./catalogue.ts";

/** Choosing a runtime, and what WebContainer has to say. Backticks mark code. */
export const runtimeText = catalogue(
  {
    runtime: "Runtime",
    names: { builtin: "Built-in", webcontainer: "WebContainer" },
    starting: "Starting WebContainer",
    stages: {
      loading: "Loading its client",
      booting: "Booting Node from StackBlitz",
      mounting: "Copying the engine in",
      checking: "Checking that it works",
    },
    causes: {
      "not-loaded": "WebContainer's code did not load.",
      "not-isolated": "WebContainer needs a cross-origin isolated page, and this one is not.",
      "boot-timeout": "WebContainer did not start in time.",
      "boot-failed": "WebContainer failed to start.",
      "self-check": "WebContainer started, but failed its self-check.",
      died: "WebContainer stopped responding.",
    },
    remedies: {
      "not-loaded": "Check your connection, then reload the page.",
      "not-isolated":
        "Open the page in a tab of its own, over HTTPS. If you host this site, send the COOP and COEP headers.",
      "boot-timeout":
        "Check your connection, let StackBlitz through any ad or cookie blocker, then reload the page.",
      "boot-failed":
        "Allow StackBlitz's cookies and storage, close other tabs that use it, then reload the page.",
      "self-check": "Reload the page, or try a current Chrome or Edge on a computer.",
      died: "It may be out of memory. Close other tabs, then reload the page.",
    },
    betweenSentences: " ",
    fallback: "Until then, programs run on the built-in runtime. Your code is kept.",
    testBrowser: "Test this browser",
    useBuiltin: "Stay on built-in",
    useContainer: "Switch to WebContainer",
    fromLink: "This program came from a link or a file.",
    fromLinkRisk:
      "In WebContainer it could use the network and the project's files, so read it first. Until you allow that, it runs on the built-in runtime, which has neither.",
    allow: "Allow in WebContainer",
    offers: {
      node: "WebContainer is Node in this tab, with Node's own modules.",
      network: "WebContainer has `fetch`, for servers that accept requests from a browser.",
      package: (name: string) =>
        `In WebContainer, enter \`npm install ${name}\` in the terminal, then run the program again.`,
    },
    openTerminal: "Open the terminal",
    changedInTerminal: (files: readonly string[]) => `Changed in the terminal: ${files.join(", ")}`,
    conflict: (files: readonly string[]) =>
      `The terminal changed ${files.join(", ")} while you were typing. Your version is kept.`,
    takeTerminals: "Use the terminal's version",
    folderNotes: {
      "too-large":
        "The project folder's source files are past a program's limit, so the terminal's changes are not shown or saved here. Remove some in the terminal.",
      "entry-kept": "A program starts from main.ts, so that file has been put back.",
    },
    dismiss: "Dismiss",
    terminal: "Terminal",
    terminalInput: "Terminal input",
    leaveTerminal: "Esc, then Tab, leaves the terminal",
    terminalNeeds: {
      choice:
        "The terminal is a shell in WebContainer: Node and npm in this tab, loaded from StackBlitz.",
      consent: "The terminal opens once you allow this program in WebContainer.",
      container: "There is no terminal while WebContainer is unavailable.",
    },
    shell: {
      opening: "Opening the shell…",
      ended: "The shell has ended.",
      "not-loaded": "The terminal did not load. Reload the page to try again.",
    },
    restartShell: "Start a new shell",
  },
  {
    runtime: "运行时",
    names: { builtin: "内置", webcontainer: "WebContainer" },
    starting: "正在启动 WebContainer",
    stages: {
      loading: "加载客户端",
      booting: "从 StackBlitz 启动 Node",
      mounting: "装入引擎",
      checking: "自检",
    },
    causes: {
      "not-loaded": "WebContainer 的代码加载失败。",
      "not-isolated": "WebContainer 要求页面开启跨源隔离，而当前页面没有开启。",
      "boot-timeout": "WebContainer 启动超时。",
      "boot-failed": "WebContainer 启动失败。",
      "self-check": "WebContainer 已启动，但没有通过自检。",
      died: "WebContainer 已失去响应。",
    },
    remedies: {
      "not-loaded": "请检查网络，然后刷新页面。",
      "not-isolated":
        "请通过 HTTPS 在单独的标签页中打开本页。如果本站由你部署，请加上 COOP 和 COEP 响应头。",
      "boot-timeout": "请检查网络，在广告或 Cookie 拦截器中放行 StackBlitz，然后刷新页面。",
      "boot-failed": "请允许 StackBlitz 使用 Cookie 和存储，关闭其他用到它的标签页，然后刷新页面。",
      "self-check": "请刷新页面，或改用电脑上的新版 Chrome 或 Edge。",
      died: "可能是内存不足。请关闭其他标签页，然后刷新页面。",
    },
    betweenSentences: "",
    fallback: "在此之前，程序改由内置运行时执行，代码不会丢失。",
    testBrowser: "检测当前浏览器",
    useBuiltin: "继续用内置",
    useContainer: "改用 WebContainer",
    fromLink: "这个程序来自链接或文件。",
    fromLinkRisk:
      "它在 WebContainer 里可以联网，也能读写项目文件，请先读一遍代码。在你允许之前，它只在内置运行时中执行，两样都做不到。",
    allow: "允许使用 WebContainer",
    offers: {
      node: "WebContainer 就是标签页里的 Node，带有 Node 的内置模块。",
      network: "WebContainer 里可以用 `fetch`，前提是对方服务器接受来自浏览器的请求。",
      package: (name) => `在 WebContainer 的终端里输入 \`npm install ${name}\`，装好后重新运行。`,
    },
    openTerminal: "打开终端",
    changedInTerminal: (files) => `终端改动了 ${files.join("、")}`,
    conflict: (files) => `你输入时，终端也改动了 ${files.join("、")}。现在保留的是你的版本。`,
    takeTerminals: "改用终端的版本",
    folderNotes: {
      "too-large":
        "项目目录里的源文件超出了程序的上限，终端里的改动不会在这里显示或保存。请在终端里删掉一些。",
      "entry-kept": "程序要从 main.ts 开始执行，所以这个文件已被放回原处。",
    },
    dismiss: "知道了",
    terminal: "终端",
    terminalInput: "终端输入",
    leaveTerminal: "先按 Esc 再按 Tab 可离开终端",
    terminalNeeds: {
      choice: "终端是 WebContainer 里的 shell：从 StackBlitz 加载，在标签页里就能用 Node 和 npm。",
      consent: "允许这个程序使用 WebContainer 后，终端才会打开。",
      container: "WebContainer 不可用，终端也无法使用。",
    },
    shell: {
      opening: "正在打开 shell…",
      ended: "shell 已退出。",
      "not-loaded": "终端加载失败，请刷新页面重试。",
    },
    restartShell: "重新打开 shell",
  },
);
