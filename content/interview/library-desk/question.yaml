kind: code
topic: building-blocks
level: 1
en:
  question: >-
    From an empty file, build a graph that looks up a library book and takes one of three routes.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its input has `title`, a string, and `shelf`, which maps titles to the number of copies left. It may also have `events`, a list of strings.

    A node named `look_up` runs first, and adds `"looked up"` to `events`. Then exactly one of these nodes runs, writes `reply` and adds `"replied"` to `events`:

    - `lend`, if a copy is left. The reply is `"lent"`.
    - `reserve`, if the title is listed with 0 copies. The reply is `"reserved"`.
    - `decline`, if the title is not listed. The reply is `"not stocked"`.

    Any events that the caller gave stay at the front. You may add keys of your own.
  spoken: >-
    I start with the state: the inputs, an outcome, the reply, and an event list with an append
    reducer. The lookup node records one of three outcomes, taking care that zero copies is not the
    same as an unknown title. A conditional edge maps each outcome to a reply node, and those lead
    to END. Every node returns only its own keys and its new event. Then I compile it and try all
    three routes.
  deeper: |
    In a live round, say the three parts as you write them: state, nodes, edges. [The reference answer](question:library-desk) stores the outcome, so the router is one line and the snapshot shows why a route was taken.

    Two details catch people. `!shelf[title] ~~ not shelf.get(title)` is true for both 0 and a missing title, which merges two routes. And with a reducer on `events`, returning the old list as well [repeats its items](lesson:reducers/mistake).
  points:
    - Declares the state first, with a rule for `events`.
    - Looks up in a node and chooses in an edge.
    - Tells zero from missing, and runs every route.
  wrong: >-
    "Add a fixed edge to `decline` as the fallback." A fixed edge is always taken, so [it runs
    beside the chosen node](lesson:conditional-edges/mistake).
  followUps:
    - ask: The shelf becomes a remote service that can time out. What changes?
      answer: >-
        I add [an outcome for the error, with its own route](lesson:conditional-edges). A timeout
        must not be reported as "not stocked".
    - ask: Could you name a node `reply`?
      answer: >-
        Not in JavaScript, where [a node may not share a state key's
        name](error:node-named-like-key). Python allows it.
zh:
  question: 从空文件写起：做一张图，先查图书馆的藏书，再从三条路线里选一条。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。输入包含字符串 `title`，以及 `shelf`（书名到剩余册数的映射），还可能带有字符串列表 `events`。

    先执行名为 `look_up` 的节点，往 `events` 里加一条 `"looked up"`。随后只执行下列节点中的一个，由它写入 `reply`，并往 `events` 里加一条 `"replied"`：

    - 还有剩余时执行 `lend`，回复 `"lent"`。
    - 有这本书但剩 0 册时执行 `reserve`，回复 `"reserved"`。
    - 没有这本书时执行 `decline`，回复 `"not stocked"`。

    调用方传入的事件要保留在最前面。可以自行增加字段。
  spoken: 我先定状态：输入字段、查询结果、回复，再加一个带追加型 reducer 的事件列表。查询节点记下三种结果之一，注意“剩零册”和“没这本书”不是一回事。然后用条件边把每种结果映射到一个回复节点，回复节点再连到 END。每个节点只返回自己的字段和新增的事件。最后编译，把三条路线各跑一遍。
  deeper: |
    现场写代码时，按状态、节点、边的顺序边写边讲。[参考答案](question:library-desk)把查询结果存进了状态，这样路由函数只有一行，从快照里也看得出为什么走这条路。

    有两处容易出错。一是 `!shelf[title] ~~ not shelf.get(title)` 对 0 和不存在的书名都为真，两条路线就混成了一条。二是 `events` 有了 reducer 之后，再把旧列表一起返回，[内容就会重复](lesson:reducers/mistake)。
  points:
    - 先声明状态，并给 `events` 定好合并规则。
    - 查询放在节点里，选择放在边上。
    - 分清 0 和不存在，每条路线都跑过。
  wrong: “再连一条到 `decline` 的固定边来兜底。”固定边每次都会走，[它会和选中的节点一起执行](lesson:conditional-edges/mistake)。
  followUps:
    - ask: 如果藏书数据改由远程服务提供，而且可能超时，要改什么？
      answer: 增加[一种表示出错的结果，单独给一条路线](lesson:conditional-edges)。超时不能答成“没有这本书”。
    - ask: 节点可以取名叫 `reply` 吗？
      answer: JavaScript 里不行，[节点不能和状态字段重名](error:node-named-like-key)。Python 里可以。
