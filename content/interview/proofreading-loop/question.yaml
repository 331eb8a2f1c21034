kind: predict
topic: breakpoints
level: 2
predict: { form: order, run: 2 }
shows:
  - { run: 1, path: lay_out }
  - { run: 2, path: print > proofread > correct > lay_out }
  - { run: 2, outcome: paused }
  - { run: 2, state: { typos: 1 } }
en:
  question: >-
    This loop has a breakpoint before `print`. Put the steps of the second call in order.
  spoken: >-
    `print`, `proofread`, `correct`, and then `lay_out`. The first call ran `lay_out` and stopped with `print`
    next. `null` continues from there, so `print` runs without stopping again. There are typos left, so
    the router goes to `correct`, and the loop returns to `lay_out`. Now `print` is next once more, and
    the breakpoint fires again. The second call ends paused, with one typo left.
  deeper: |
    A breakpoint lies between two steps, so [the second call](question:proofreading-loop) repeats nothing. `lay_out` appears in it only because the loop comes round. Continuing passes the breakpoint once, and does not switch it off.

    A caller must therefore not assume that one continue finishes the job. Read [`next`](lesson:interrupt/breakpoint) after each call, and go on until it is empty. To stop only on some visits, call `interrupt` under an `if`.
  points:
    - >-
      `null` continues at the node that was next.
    - The node before the breakpoint is not repeated by the resume.
    - The breakpoint fires on every visit.
  wrong: >-
    "`lay_out` comes first, because a resume runs the last node again." Only a node that was stopped
    halfway starts again, and `lay_out` had finished.
  followUps:
    - ask: How many calls does the whole job take?
      answer: >-
        Four. The page is printed three times, with two typos, one and none, and each printing needs
        a continue after the first call.
    - ask: >-
        What if the second call passed `{ typos: 2 }` again?
      answer: >-
        That is new input, so the graph [starts at `START`](myth:same-input-resumes), runs
        `lay_out`, and stops in the same place.
zh:
  question: 这个循环在 `print` 之前设了断点。请把第二次调用的各步排好顺序。
  spoken: 依次是 `print`、`proofread`、`correct`、`lay_out`。第一次调用执行完 `lay_out` 就停了，下一个是 `print`。传 `null` 从这里继续，`print` 直接执行。因为还有错字，路由函数走到 `correct`，再绕回 `lay_out`。这时下一个又是 `print`，断点再次触发。所以第二次调用以暂停结束，还剩一个错字。
  deeper: |
    断点在两步之间，所以[第二次调用](question:proofreading-loop)没有重做任何事，里面出现 `lay_out` 只是因为循环绕了回来。继续运行只是放行这一次，并没有关掉断点。

    因此调用方不能假定继续一次就能跑完。每次调用后都要看 [`next`](lesson:interrupt/breakpoint)，直到它为空。只想在某几次停下，就在 `if` 里调用 `interrupt`。
  points:
    - 传 `null`，从待执行的节点继续。
    - 断点之前的节点不会因为恢复而重跑。
    - 每次经过，断点都会触发。
  wrong: “先是 `lay_out`，恢复时会重跑上一个节点。”只有执行到一半被打断的节点才会重来，`lay_out` 已经执行完了。
  followUps:
    - ask: 整个流程一共要调用几次？
      answer: 四次。一共印三遍，错字分别是两个、一个和零个。第一次调用之后，每印一遍都要继续一次。
    - ask: >-
        如果第二次调用又传 `{ typos: 2 }` 呢？
      answer: 那是新输入，图会[从 `START` 开始](myth:same-input-resumes)，执行 `lay_out`，然后停在同一个地方。
