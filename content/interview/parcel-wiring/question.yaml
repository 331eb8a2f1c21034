kind: predict
topic: building-blocks
level: 1
predict:
  form: order
shows:
  - path: pack > weigh > strap > label > ship
en:
  question: This graph gets a parcel ready to ship. Put its steps in order.
  spoken: >-
    `pack`, `weigh`, `strap`, `label`, `ship`. I start at the edge from START and follow the arrows, ignoring
    the order in which things were added. The only choice comes after `weigh`. The input said the
    parcel wasn't heavy, but `weigh` writes `true`, and a router reads the state with its own node's
    update applied. So the run goes through `strap`, and the router is not a step of its own.
  deeper: |
    `addNode` registers a name and `addEdge` records an arrow. Neither runs anything, so [only the arrows set the order](question:parcel-wiring). To read a graph that you have not seen before, find `START` and trace from there with the state in hand.

    Each part keeps to its job here. `weigh` records a fact, the state holds it, and the router turns it into a route. Five nodes run in five steps, with the routing done as part of the second.
  points:
    - Follows the edges from `START`, whatever the order of the source.
    - The router sees the update from `weigh`.
    - A router is not a step.
  wrong: >-
    "`label` runs first, because it was added first." Adding a node only gives it a name. It runs when an edge reaches it.
  followUps:
    - ask: What if you also add a fixed edge from `weigh` to `label`, as a default?
      answer: >-
        It would not be a default. [A fixed edge fires alongside the conditional
        one](lesson:conditional-edges/mistake), so `label` would start together with `strap`.
    - ask: Could the router set `heavy` itself?
      answer: >-
        No. [An assignment in a router is discarded](lesson:conditional-edges/writing-router). Facts
        are written by nodes.
zh:
  question: 这张图负责包裹发货前的处理。请排出各步的顺序。
  spoken: 依次是 `pack`、`weigh`、`strap`、`label`、`ship`。我从 START 那条边开始顺着箭头走，不看代码里添加的先后。唯一的分岔在 `weigh` 之后：输入说包裹不重，但 `weigh` 写入了 `true`，而路由函数读到的状态已经带上了本节点的更新，所以会经过 `strap`。路由函数自己不算一步。
  deeper: |
    `addNode` 只是登记名字，`addEdge` 只是记下箭头，都不执行任何东西，所以[顺序只由箭头决定](question:parcel-wiring)。读一张陌生的图，先找到 `START`，再带着状态往下推。

    这里三者各司其职：`weigh` 记录事实，状态保存事实，路由函数把事实变成去向。五个节点共五步，分流是在第二步里顺带完成的。
  points:
    - 从 `START` 顺着边走，不受代码顺序影响。
    - 路由函数看得到 `weigh` 的更新。
    - 路由函数不单独占一步。
  wrong: “`label` 最先添加，所以最先执行。”添加节点只是登记名字，有边指到它，它才会执行。
  followUps:
    - ask: 再加一条从 `weigh` 到 `label` 的固定边当默认分支，会怎样？
      answer: 它成不了默认分支。[固定边和条件边会同时生效](lesson:conditional-edges/mistake)，`label` 会和 `strap` 一起启动。
    - ask: 能让路由函数自己设置 `heavy` 吗？
      answer: 不能，[路由函数里的赋值会被丢弃](lesson:conditional-edges/writing-router)。事实要由节点来写。
