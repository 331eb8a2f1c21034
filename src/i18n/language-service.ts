import { catalogue } from "./catalogue.ts";

/** What the editor adds under the compiler's own messages. Names arrive in quotes. */
export const languageServiceText = catalogue(
  {
    unchained: (node: string) =>
      `TypeScript does not know the node ${node}, because the addNode calls are not chained. Each call returns the graph with one more name in its type; a call on its own line throws that type away. Run is not affected. Chain the calls, and the names are checked and completed:`,
    addedLater: (node: string) =>
      `The node ${node} is added further down the chain, so TypeScript does not know it yet. Run is not affected. Add the nodes first, then the edges:`,
    noSuchNode: (node: string, nearest?: string) =>
      `No addNode call on this graph names ${node}. ${nearest ? `Did you mean ${nearest}?` : "Check the spelling, or add the node."}`,
    missingPackage: (name: string) =>
      `The built-in sandbox cannot import ${name}. Check the spelling, or choose the WebContainer runtime, which has Node's modules and can install packages.`,
    keys: "F8: next problem · Ctrl/⌘+I: type · ",
    phrases: {} as Record<string, string>,
  },
  {
    unchained: (node) =>
      `addNode 没有链式调用，所以 TypeScript 不认识节点 ${node}。每次调用返回的图，类型里都会多记一个节点名；单独写成一条语句，这个类型就丢了。这不影响运行。把调用连起来写，节点名就能得到检查和补全：`,
    addedLater: (node) =>
      `节点 ${node} 在调用链的后面才添加，TypeScript 读到这里时还不认识它。这不影响运行。请先添加节点，再连边：`,
    noSuchNode: (node, nearest) =>
      `这张图的 addNode 调用里没有 ${node}。${nearest ? `是不是想写 ${nearest}？` : "请检查拼写，或先添加这个节点。"}`,
    missingPackage: (name) =>
      `内置沙箱无法导入 ${name}。请检查拼写，或改用 WebContainer 运行时：它带有 Node 的模块，也能安装软件包。`,
    keys: "F8 下一个问题 · Ctrl/⌘+I 查看类型 · ",
    phrases: { Diagnostics: "代码问题", "No diagnostics": "没有发现问题" },
  },
);
