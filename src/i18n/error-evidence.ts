import { catalogue } from "./catalogue.ts";

/** What the trace shows of an engine error. Names and values arrive already marked as code. */
export const errorEvidenceText = catalogue(
  {
    cause: "Why",
    fix: "Fix",
    showStep: (index: number) => `Show step ${index}`,
    writers: (nodes: string) => `Here it was written by ${nodes}.`,
    looped: (nodes: string) => `These ran again and again: ${nodes}.`,
    limitFarOff: (name: string, limit: string) =>
      `The run's ${name} is ${limit}, so the engine let it go on. Give the loop a way to \`END\`, and pass a lower ${name} in the config to fail sooner.`,
    asked: (nodes: string) => `The call came from ${nodes}.`,
    noWorkLeft: (steps: number, needed: number) =>
      `All the work was done by step ${steps}; a limit of ${needed} would have let it finish.`,
    noLoop: (steps: number) => `No node had run twice by step ${steps}.`,
    label: (router: string, returned: string, known: string) =>
      `Here ${router} returned ${returned}${known && `; the map has ${known}`}.`,
    sent: (node: string, known: string) => `It came from ${node}; the nodes are ${known}.`,
    returned: (value: string) => `It returned ${value}.`,
    wrote: (node: string, value: string) => `${node} wrote ${value}.`,
    given: (value: string) => `The input was ${value}.`,
    configKeys: (keys: string) => `The config has ${keys}, not \`configurable.thread_id\`.`,
  },
  {
    cause: "原因",
    fix: "改法",
    showStep: (index) => `查看第 ${index} 步`,
    writers: (nodes) => `这一步写它的有 ${nodes}。`,
    looped: (nodes) => `反复执行的节点有 ${nodes}。`,
    limitFarOff: (name, limit) =>
      `这次运行的 ${name} 是 ${limit}，所以引擎还没有叫停。请让循环有机会走到 \`END\`；在 config 里传入较小的 ${name}，可以更早报错。`,
    asked: (nodes) => `这次调用来自 ${nodes}。`,
    noWorkLeft: (steps, needed) =>
      `其实到第 ${steps} 步已经全部做完，上限设为 ${needed} 就能正常结束。`,
    noLoop: (steps) => `到第 ${steps} 步为止，还没有节点执行过第二次。`,
    label: (router, returned, known) =>
      `这里 ${router} 返回了 ${returned}${known && `，而映射里只有 ${known}`}。`,
    sent: (node, known) => `它来自 ${node}；现有的节点是 ${known}。`,
    returned: (value) => `它返回的是 ${value}。`,
    wrote: (node, value) => `${node} 写入的是 ${value}。`,
    given: (value) => `传入的是 ${value}。`,
    configKeys: (keys) => `config 里写的是 ${keys}，而不是 \`configurable.thread_id\`。`,
  },
);
