kind: explain
topic: command
level: 2
en:
  question: Command and conditional edges can both branch. How do you choose between them?
  spoken: >-
    They produce the same steps, so it is a question of where the decision lives. With a conditional
    edge, the wiring shows the flow, and the node can be reused without knowing its neighbours. With
    Command, the node returns its update and its destination together. I use that when they are one
    decision, like an agent handing over with a brief, or when a subgraph must jump to its parent. I
    never mix the two on one node.
  deeper: |
    The same loop [with a router](lesson:command/by-edge) and [with a Command](lesson:command) takes the same path. A `goto` is no function call: it schedules a node for the next step. What Command saves is a state key that exists only to carry a decision to a router. What it costs is a node that knows other nodes' names.

    In JavaScript, list the destinations in `ends`, or a node reached only by `goto` [fails to compile as unreachable](lesson:command/no-ends). Python declares them in the return type, as `Command[Literal["publish"]]`, and still runs without.
  points:
    - A router only routes. A Command updates and routes in one return value.
    - Edges keep nodes independent and the flow in one place.
    - Command suits hand-offs and jumps to a parent graph.
    - A `goto` adds to the node's edges and does not replace them.
  wrong: >-
    "Command has priority, so it overrides the edge." [Both destinations run](myth:goto-beats-edge).
  followUps:
    - ask: Does `ends` restrict where the node can go?
      answer: >-
        No. A `goto` [can reach a node that is not listed](question:route-to-nowhere). If a model
        supplies the name, check it against a list yourself.
    - ask: How does a node in a subgraph reach a node of the parent?
      answer: >-
        It [returns a Command with `graph: Command.PARENT`](lesson:subgraphs/escalate). Without
        that, the name is looked for in the subgraph, and [nothing happens](myth:parent-as-goto).
zh:
  question: Command 和条件边都能做分支，你怎么选？
  spoken: >-
    两种写法跑出来的步骤一样，区别在于决定放在哪。用条件边，看连线就知道流程，节点不用认识前后是谁，方便复用。用 Command，节点把更新和去向一起返回。这两样本来就是一个决定时我才用它，比如 Agent 交接时顺便留下说明，或者子图要跳到父图。同一个节点上，我不会两种混用。
  deeper: |
    同一个循环，[用路由函数写](lesson:command/by-edge)和[用 Command 写](lesson:command)，走的路径相同。`goto` 不是函数调用，只是把节点安排到下一步。Command 省掉的是那种专门给路由函数传话的字段，代价是节点得知道别的节点叫什么。

    在 JavaScript 里要把去向列在 `ends` 中，否则只靠 `goto` 到达的节点会[被判为不可达，编译失败](lesson:command/no-ends)。Python 是写在返回类型里，比如 `Command[Literal["publish"]]`，不写也能运行。
  points:
    - 路由函数只管去向，Command 在一个返回值里同时更新和跳转。
    - 用边，节点彼此独立，流程集中在一处。
    - Command 适合交接，以及跳到父图。
    - >-
      `goto` 是在节点的出边之外再加去向，不会取代它们。
  wrong: >-
    “Command 优先级更高，会覆盖边。”实际上[两个去向都会执行](myth:goto-beats-edge)。
  followUps:
    - ask: >-
        `ends` 能限制节点的去向吗？
      answer: >-
        不能，`goto` [照样能跳到没列出的节点](question:route-to-nowhere)。节点名如果来自模型，要自己对照名单检查。
    - ask: 子图里的节点怎么跳到父图的节点？
      answer: >-
        [返回带 `graph: Command.PARENT` 的 Command](lesson:subgraphs/escalate)。不带的话，只会在子图里找这个名字，结果[什么也不发生](myth:parent-as-goto)。
