kind: explain
topic: breakpoints
level: 1
en:
  question: >-
    What is the difference between `interruptBefore` and calling `interrupt()`? When would you use
    each?
  spoken: >-
    `interruptBefore` is a static breakpoint. I name a node, and the run stops before it, between
    steps. It carries no question, and I continue with `null`. The `interrupt` function is called inside
    a node, so it can be conditional, carry a payload and return an answer. I continue with a
    Command, and that node starts again. I use breakpoints to inspect a run, and `interrupt` for
    decisions that are part of the product.
  deeper: |
    [A breakpoint](lesson:interrupt/breakpoint) needs no change to any node, and `interruptAfter` stops on the other side. It stops [on every visit](question:proofreading-loop), whatever the state holds. No node is half done, so nothing is repeated. To give it a decision, you [edit the state](question:adjusted-score) before you continue.

    [`interrupt`](lesson:interrupt) puts the question and its answer in the code that needs them, so "ask only above 100" is an ordinary `if`. The price is that [the lines above it run twice](myth:interrupt-resumes-at-line). Both rely on a checkpointer and a thread to continue. Python spells the options `interrupt_before` and `interrupt_after`.
  points:
    - A breakpoint stops between steps, and `interrupt` inside a node.
    - Only `interrupt` has a payload, an answer and a condition.
    - A breakpoint continues with `null`, and `interrupt` with `Command({ resume })`.
    - Only `interrupt` makes a node start again.
  wrong: >-
    "They are the same thing, set in two places." A breakpoint has no answer, so continuing always
    means go ahead. A refusal must be built separately.
  followUps:
    - ask: How does the caller know that a run stopped at a breakpoint?
      answer: >-
        [`next` from `getState`](lesson:interrupt/breakpoint) names the node that is waiting. There
        is no payload to show.
    - ask: Can you get past an `interrupt` by invoking with `null`?
      answer: >-
        No. `null` is not an answer, so [the node asks again](question:waiting-for-a-person). A
        `Command` [whose `resume` is `null` is refused](error:empty-resume) as well.
zh:
  question: >-
    `interruptBefore` 和调用 `interrupt()` 有什么区别？分别什么时候用？
  spoken: >-
    `interruptBefore` 是静态断点：指定一个节点，运行就停在它前面，也就是两步之间。它不带问题，传 `null` 就继续。`interrupt` 是在节点里调用的，可以按条件触发，可以带内容出去，也能拿到回答；恢复时传 `Command`，节点会从头再执行。调试、查看状态我用断点，业务上要人做决定就用 `interrupt`。
  deeper: |
    [断点](lesson:interrupt/breakpoint)不用改任何节点，想停在节点之后就用 `interruptAfter`。它不看状态，[每次经过都会停](question:proofreading-loop)。因为没有执行到一半的节点，也就没有重复执行。想把决定传进去，只能在继续之前[修改状态](question:adjusted-score)。

    [`interrupt`](lesson:interrupt) 把提问和回答写在用得着它们的代码里，“超过 100 才问”就是一个普通的 `if`。代价是[它前面的代码会执行两次](myth:interrupt-resumes-at-line)。两种方式要继续运行，都离不开 checkpointer 和线程。Python 里这两个选项写作 `interrupt_before` 和 `interrupt_after`。
  points:
    - 一个停在两步之间，一个停在节点内部。
    - 只有 `interrupt` 能带内容、收回答、按条件触发。
    - 一个传 `null` 继续，一个传 `Command({ resume })`。
    - 只有 `interrupt` 会让节点重新执行。
  wrong: “是一回事，只是写的位置不同。”断点不接收回答，继续就等于放行，驳回得另外实现。
  followUps:
    - ask: 调用方怎么知道运行停在了断点上？
      answer: >-
        [`getState` 返回的 `next`](lesson:interrupt/breakpoint) 里列着待执行的节点，但没有可展示的内容。
    - ask: 传 `null` 能越过 `interrupt` 吗？
      answer: 不能。`null` 不算回答，[节点会再问一次](question:waiting-for-a-person)。[`resume` 为 `null` 的 `Command`](error:empty-resume) 也会被拒绝。
