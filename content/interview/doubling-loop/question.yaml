kind: predict
topic: loops
level: 1
lesson: evidence-loop
predict:
  form: state
  run: 1
  keys: [size, rounds]
shows:
  - run: 1
    state: { size: 20, rounds: 2 }
  - run: 2
    state: { size: 100, rounds: 1 }
en:
  question: >-
    A node doubles a number and loops back to itself. Starting from 5, what are `size` and `rounds`
    at the end?
  spoken: >-
    `size` is 20 and `rounds` is 2. The first visit doubles five to ten. The router is called with that
    update already applied, sees ten, and goes round again. The second visit makes twenty, which is
    not less than twenty, so the router ends the run. Each visit is a superstep of its own, and
    reads what the previous one wrote.
  deeper: |
    A router [reads its own node's fresh update](question:doubling-loop), so it never lags a round behind. Neither key has a reducer and neither needs one: the writes come in different steps, and each replaces the last.

    With the test after the node, this is a do-while loop. The body runs once before anything is checked. When no work may be needed, [put the test first](question:shorten-a-headline).
  points:
    - The router sees the value that the node has just written.
    - Each round is one step, and the state carries the count.
    - The body runs at least once.
  wrong: >-
    "40 and 3, because the router sees the state from before the node ran." That is true of a
    sibling's update, but never of its own node's.
  followUps:
    - ask: The second run starts from 50, which is already big enough. What happens?
      answer: >-
        [It is doubled to 100](question:doubling-loop). The edge from `START` is fixed, so `grow`
        runs before the router is ever asked.
    - ask: And starting from 0?
      answer: >-
        Zero never grows, so the exit is never taken and the run [hits the recursion
        limit](error:recursion-limit). The router should test `rounds` as well.
zh:
  question: 节点把一个数翻倍，再绕回自己。从 5 开始，最后 `size` 和 `rounds` 各是多少？
  spoken: >-
    `size` 是 20，`rounds` 是 2。第一次把 5 翻成 10，路由函数被调用时这个更新已经生效，它看到 10，于是再来一轮。第二次得到 20，不小于 20，运行就结束了。每执行一次都是单独的一个超步，读到的是上一次写入的值。
  deeper: |
    路由函数[读得到本节点刚写的更新](question:doubling-loop)，不会慢一轮。两个字段都没有 reducer，也用不着：写入发生在不同的步里，后一次直接替换前一次。

    判断放在节点之后，相当于 do-while，循环体先执行一次才做检查。如果有可能一次都不用做，就要[把判断放在前面](question:shorten-a-headline)。
  points:
    - 路由函数看到的是节点刚写入的值。
    - 一轮就是一步，次数靠状态传下去。
    - 循环体至少执行一次。
  wrong: >-
    “40 和 3，因为路由函数看到的是节点执行前的状态。”它看不到的是同一步其他节点的更新，本节点的一定看得到。
  followUps:
    - ask: 第二次运行从 50 开始，本来就够大了，会怎样？
      answer: >-
        [照样翻成 100](question:doubling-loop)。`START` 出来的是固定边，还没问路由函数，`grow` 就已经执行了。
    - ask: 从 0 开始呢？
      answer: >-
        0 怎么翻都是 0，永远走不到出口，最后[触发递归上限](error:recursion-limit)。路由函数应该同时检查 `rounds`。
