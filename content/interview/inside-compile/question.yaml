kind: explain
topic: compiling
level: 1
shows:
  - runs: 2
  - { run: 1, path: greet }
  - { run: 2, path: greet }
  - printed:
      - compiled
      - { $: containing, part: Adding a node to a graph that has already been compiled }
      - { $: containing, part: Adding an edge to a graph that has already been compiled }
      - greeting Ada
      - greeting Lin
      - Hello, Ada. Hello, Lin.
en:
  question: Why does a graph have to be compiled, and what do you get back?
  spoken: >-
    The builder is only a description, with no invoke method. Compiling checks the wiring and gives
    me an object that I can invoke or stream. It is also where I attach a checkpointer. It runs none
    of my nodes or routers, so it catches an edge to a name that doesn't exist, but not wrong logic.
    I compile once at start-up and reuse the result, since each run has its own state.
  deeper: |
    [Invoking the builder](error:not-compiled) is a `TypeError`. `compile()` refuses [an edge that names an unknown node](error:unknown-node), and [an unknown target in a path map](myth:path-map-unchecked). In JavaScript it also refuses [a node with no way in](error:unreachable-node), which Python accepts.

    What comes back is fixed. A node added to the builder afterwards [brings a warning and never runs](question:inside-compile) in that graph. The same program shows that compiling calls no node, and that two runs at once do not disturb each other.
  points:
    - The builder describes, and the compiled graph runs.
    - >-
      The checks are structural: no node or router is called.
    - The checkpointer is attached here, and one compiled graph serves many runs.
  wrong: >-
    "If it compiles, every route is valid." A router's answer exists only at run time, so [a typo in
    it compiles](myth:compile-checks-routes).
  followUps:
    - ask: What happens at run time if a router returns a name that does not exist?
      answer: >-
        With a path map, [the run throws](error:unknown-route). Without one, [the branch just
        ends](finding:unknown-destination), which is harder to notice. So I always give the map.
    - ask: Would you compile a graph for each user, to keep them apart?
      answer: >-
        No. The graph holds no user's data. [Different thread ids](lesson:checkpoints) keep their
        saved states apart.
zh:
  question: 图为什么要先编译？编译得到的是什么？
  spoken: 构建器只是一份描述，连 invoke 方法都没有。编译会检查连线，然后给我一个能 invoke、能 stream 的对象，checkpointer 也是在这一步挂上去的。编译不会执行任何节点或路由函数，所以边指向不存在的名字它查得出来，逻辑写错了它查不出来。我一般在启动时编译一次，之后反复用，因为每次运行各有各的状态。
  deeper: |
    [直接调用构建器](error:not-compiled)会得到 `TypeError`。[边里出现未知节点](error:unknown-node)，或者[路径映射指向未知目标](myth:path-map-unchecked)，`compile()` 都会拒绝。JavaScript 版还会拒绝[没有入边的节点](error:unreachable-node)，Python 版则放行。

    编译结果是定型的。之后再往构建器里加节点，[只会收到一条警告](question:inside-compile)，已编译的图不会执行它。从这个程序还能看到：编译时没有调用任何节点，同时发起的两次运行也互不干扰。
  points:
    - 构建器负责描述，编译后的图负责运行。
    - 只检查结构，不调用节点和路由函数。
    - checkpointer 在编译时传入；编译一次，可以运行多次。
  wrong: “能编译通过，说明每条路线都没问题。”路由函数返回什么要到运行时才知道，[里面拼错了名字照样能编译](myth:compile-checks-routes)。
  followUps:
    - ask: 路由函数返回了不存在的名字，运行时会怎样？
      answer: 有路径映射时[会抛错](error:unknown-route)；没有时[这条分支悄悄结束](finding:unknown-destination)，更难发现。所以我总会写上映射。
    - ask: 为了隔离用户，要不要给每个用户单独编译一张图？
      answer: 不用。图本身不带任何用户的数据，[用不同的线程 id](lesson:checkpoints) 就能把各自保存的状态分开。
