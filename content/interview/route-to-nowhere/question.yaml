kind: explain
topic: unknown-route
level: 2
shows:
  - run: 1
    path: triage
  - run: 2
    path: triage > refund
  - printed: ["biling: undefined", "refund: Refund sent."]
en:
  question: >-
    A router returns the name of a node that does not exist. What happens, and when do you find out?
  spoken: >-
    Not at compile time, because compile never calls the router. At run time it depends on the
    wiring. With a path map or a list of destinations, the run throws. Without one, the branch
    simply ends, and the caller gets a normal result with the answer missing. The quiet case is
    worse, so I always pass a map, and have the router turn anything unexpected into an explicit
    fallback.
  deeper: |
    `compile()` [checks the map's destinations](myth:path-map-unchecked) but [not the router's answers](myth:compile-checks-routes). [The same bad label](myth:unknown-route-throws) gives a plain `Error` with a map and silence without. Python raises `KeyError` in the first case and logs a warning in the second.

    For labels from your own code, a union type catches the typo. For a model's, [normalise the text, test it against the map and fall back](lesson:path-maps/fallback). Keep the raw label in the state and count the fallbacks: they tell you which route is missing.
  points:
    - Compiling cannot check what a router will return.
    - With a map the run throws. Without one the branch ends silently.
    - A fallback needs both an entry and a router that returns it.
  wrong: >-
    "I add a `default` entry to the map." [No key is special](myth:unknown-entry-catches-all). It
    matches only when the router returns that very word.
  followUps:
    - ask: What about a misspelt `goto`, or a misspelt Send?
      answer: >-
        The `goto` [ends its branch silently](question:route-to-nowhere), even with `ends`. The Send
        [throws](error:unknown-send) in JavaScript, while Python logs a warning and skips it.
    - ask: How would a test catch the silent case?
      answer: >-
        Run every label, and one that is nonsense, and assert on the handler that ran or the key
        that it writes. A test that only expects no exception [would
        pass](finding:unknown-destination).
zh:
  question: 路由函数返回了一个不存在的节点名，会怎样？什么时候才能发现？
  spoken: >-
    编译时发现不了，因为编译不会调用路由函数。运行时要看怎么连的：给了路径映射或去向列表，就会抛异常；没给，这条分支就直接结束，调用方拿到一个正常的返回值，只是里面没有答复。不报错的这种更麻烦，所以我一定会传路径映射，并让路由函数把意料之外的值明确转到兜底分支。
  deeper: |
    `compile()` 会[检查路径映射里的去向](myth:path-map-unchecked)，但[不检查路由函数的返回值](myth:compile-checks-routes)。[同一个错误标签](myth:unknown-route-throws)，有路径映射时抛出普通的 `Error`，没有时悄无声息。Python 在前一种情况抛 `KeyError`，后一种情况记一条警告。

    标签出自自己的代码，用联合类型就能拦住笔误。标签出自模型，就要[先规整文本，对照路径映射，对不上再兜底](lesson:path-maps/fallback)。原始标签留在状态里，统计一下兜底的情况，就知道还缺哪条路。
  points:
    - 编译无法检查路由函数会返回什么。
    - 有路径映射就抛异常，没有则分支悄悄结束。
    - 兜底既要有表项，也要路由函数真的返回它。
  wrong: >-
    “在路径映射里加一个 `default` 就行。”[没有哪个键是特殊的](myth:unknown-entry-catches-all)，只有路由函数恰好返回这个词才会匹配。
  followUps:
    - ask: 如果写错名字的是 `goto` 或 Send 呢？
      answer: >-
        `goto` 会[悄悄结束这条分支](question:route-to-nowhere)，写了 `ends` 也一样。Send 在 JavaScript 里[会抛异常](error:unknown-send)，Python 则记一条警告后跳过。
    - ask: 不报错的那种情况，测试怎么发现？
      answer: >-
        每个标签都跑一遍，再加一个乱写的，断言执行了哪个处理节点，或者它该写的字段。只检查“没抛异常”的测试[是会通过的](finding:unknown-destination)。
