import { PYTHON } from "../spelling.ts";
import type { findingsInEnglish } from "./en.ts";
import { listEdge, say } from "./phrase.ts";

const PLACES = {
  config: say`不是 JavaScript 里的写法`,
  pythonConfig: say`拼写不对，或者写成了 config 之外的关键字参数`,
  configurable: say`写在了 ~configurable~ 里，而那里只存放你自己的数据`,
  compile: say`传给了 ~compile~，而它不认这个选项`,
  input: say`写在了输入里，而不是配置里`,
};

export const findingsInChinese: typeof findingsInEnglish = {
  "undeclared-key": (f) => ({
    title: say`字段 ${f.key} 被丢弃了`,
    evidence: f.hidden
      ? say`输入把 ${f.key} 设为 ${f.value}，但输入 schema 不包含这个字段。`
      : f.input
        ? say`输入把 ${f.key} 设为 ${f.value}，但状态里没有这个字段。`
        : say`${f.node} 把 ${f.key} 设为 ${f.value}，但状态里没有这个字段。`,
    fix: f.hidden
      ? say`把 ${f.key} 加进输入 schema，或者不再传它。`
      : f.nearest
        ? say`是不是想写 ${f.nearest}？如果不是，请在状态 schema 里声明 ${f.key}。`
        : say`在状态 schema 里声明 ${f.key}，或者改写已有的字段。`,
  }),
  "mutated-state": (f) => ({
    title: say`${f.node} 原地修改了 ${f.key}`,
    evidence: say`它拿到 ${f.before} 后直接动手改了。这不算更新：改动绕过 reducer，要么丢失，要么串到别的任务和先前的快照里。`,
    fix: say`不要改动参数，为 ${f.key} 返回一个新值。`,
  }),
  "mutating-reducer": (f) => ({
    title: say`${f.key} 的 reducer 改动了第一个参数`,
    evidence: say`它把 ${f.before} 原地改成了 ${f.after}。先前的快照共用这个值；节点后面若有路由函数，同一次更新还会生效两遍。`,
    fix: say`返回新值，例如 ${f.code.pureReducer}。`,
  }),
  "duplicated-items": (f) => ({
    title: say`${f.key} 里的旧条目又被追加了一遍`,
    evidence: f.input
      ? say`线程里已有 ${f.before}，输入又给了 ${f.written}，reducer 合并出 ${f.after}。`
      : say`原有 ${f.before}，${f.node} 返回了 ${f.written}，reducer 合并出 ${f.after}。`,
    fix: f.subgraph
      ? say`子图返回的是整个列表。可以在节点里调用子图、只返回新增条目，或者改用按 id 合并的 reducer。`
      : say`只给出新增条目，旧的由 reducer 保留。想整体替换，就用 ${f.code.overwrite} 包起来。`,
  }),
  "empty-list-kept": (f) => ({
    title: say`空列表没有清空 ${f.key}`,
    evidence: f.input
      ? say`输入给了 ~[]~，reducer 只当作没有新增。列表现在是 ${f.after}。`
      : say`${f.node} 返回了 ~[]~，reducer 只当作没有新增。列表现在是 ${f.after}。`,
    fix: say`要清空列表，请写 ${f.code.overwriteEmpty}。`,
  }),
  "join-ran-twice": (f) => ({
    title: say`每到一条分支，${f.node} 就执行一次`,
    evidence: say`它在第 ${f.firstStep} 步跟着 ${f.first} 执行，第 ${f.secondStep} 步又跟着 ${f.second} 执行。分开添加的边不会互相等待。`,
    fix: say`改用一条列表边 ${listEdge(f, [...f.first, ...f.second])}，或者给节点加上 ${f.code.defer}。`,
  }),
  "join-never-ran": (f) => ({
    title: say`运行结束时，${f.node} 还在等待`,
    evidence: say`它的列表边等到了 ${f.arrived}，却没等到 ${f.missing}。`,
    fix: say`如果有的分支不一定执行，就给每条分支单独连边，并给 ${f.node} 加上 ${f.code.defer}。`,
  }),
  "goto-plus-edge": (f) => ({
    title: say`${f.node} 的 ~goto~ 和边同时生效了`,
    evidence: say`Command 去了 ${f.goto}，原有的边照样通向 ${f.edge}。~goto~ 只会增加去向，不会取代边。`,
    fix: say`删掉这条边，所有去向都用 ~goto~ 和 ${f.code.ends} 来写。`,
  }),
  "unknown-destination": (f) => ({
    title: say`图里没有名为 ${f.name} 的节点`,
    evidence: f.router
      ? say`${f.node} 后的路由函数返回了 ${f.name}，这条分支就此结束，也不报错。`
      : say`${f.node} 处的 Command 要去 ${f.name}，这条分支就此结束，也不报错。`,
    fix: f.inParent
      ? say`这个节点在父图里，请返回带 ${f.code.toParent} 的 Command。`
      : f.nearest
        ? say`是不是想写 ${f.nearest}？改正这个名字；如果是路由函数，也可以加一张指向它的路径映射。`
        : say`请写本图的节点名或 ~END~。路由函数要返回自定义标签，就得配上路径映射。`,
  }),
  "empty-fan-out": (f) => ({
    title: say`${f.node} 之后没有分发出任何任务`,
    evidence: [
      ...(f.router ? say`路由函数返回了 ~[]~` : say`它的 Command 没有给出去向`),
      ...(f.skipped.length > 0
        ? say`，没有任务启动，${f.skipped} 也就没有执行。`
        : say`，这条分支就此结束。`),
    ],
    fix: say`没有东西可分发时，直接去汇总结果的节点，或者去 ~END~。`,
  }),
  "limit-misplaced": (f) => ({
    title: say`递归上限没有生效`,
    evidence: [
      ...say`${f.key} `,
      ...PLACES[f.place === "config" && f.code === PYTHON ? "pythonConfig" : f.place],
      ...say`。这次运行的上限是 ${f.limit}。`,
    ],
    fix: say`把它放在配置的最外层：${f.code.invokeWithLimit}，或者用 ${f.code.withConfig} 预设。`,
  }),
  "swallowed-interrupt": (f) => ({
    title: say`${f.node} 把自己的中断吞掉了`,
    evidence: f.failed
      ? say`~interrupt~ 靠抛出异常来暂停。节点却换成另一个错误抛了出去，问题没有交到任何人手上。`
      : say`~interrupt~ 靠抛出异常来暂停。节点却照常返回了，问题没有交到任何人手上。`,
    fix: say`把 ~interrupt~ 移到 ~try~ 外面，或者在 ${f.code.isPause} 成立时重新抛出。`,
  }),
  "node-reran": (f) => ({
    title: say`${f.node} 从第一行重新执行了`,
    evidence: f.printed
      ? say`恢复时，~interrupt~ 之前的代码会全部重来。这个节点两次都在那里打印了内容：${f.printed}。`
      : say`恢复时，~interrupt~ 之前的代码会全部重来。只要那里没有发消息、扣款、计数之类的操作，就不要紧。`,
    fix: say`把副作用放到 ~interrupt~ 之后，或者放进单独的节点或任务。`,
  }),
  "one-answer-many-pauses": (f) => ({
    title: say`一个回答同时交给了 ${f.pauses} 个中断`,
    evidence: say`${f.nodes} 中等待的任务都收到了 ${f.answer}。`,
    fix: say`按 id 逐个回答：${f.code.resumeById}。`,
  }),
  "restarted-not-resumed": (f) => ({
    title: say`暂停中的线程被从头启动了`,
    evidence: say`线程 ${f.thread} 正停在 ${f.waiting}。输入 ${f.given} 丢掉了这次暂停，在已保存的状态上从头再来。`,
    fix: say`回答中断用 ${f.code.resume}；从断点继续则传 ${f.code.nothing}。`,
  }),
};
