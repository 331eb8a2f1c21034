kind: predict
topic: idempotency
level: 2
predict: { form: state, run: 3, keys: [starts, city] }
shows:
  - { run: 1, interrupts: ["Your name?"] }
  - { run: 2, interrupts: ["Your city?"] }
  - { run: 3, state: { starts: 3, city: Oslo } }
en:
  question: >-
    One node calls `interrupt` twice, and gets two answers. What are `starts` and `city` at the end?
  spoken: >-
    `starts` is three, and the city is Oslo. Every resume runs the node from its first line. The first
    call stops at the name. In the second, the name question returns Ada, and it stops at the city.
    In the third, the saved answers are handed out in order, Ada and then Oslo, and the node
    finishes. So the line at the top ran three times for one visit.
  deeper: |
    LangGraph saves the answers that a task has had, and not its place in the function. [On each start](question:sign-up-form), the first `interrupt` call gets the first answer, the second gets the second, and a call with no answer yet pauses.

    The match is by position, not by the question's text. So the calls must come in the same order every time, and must not depend on a clock or on data that may change during the wait. One question to a node avoids the whole matter.
  points:
    - The node starts once, and once more for each resume.
    - Earlier answers are saved, and matched by order.
    - Code above an `interrupt` must be safe to repeat.
  wrong: >-
    "`starts` is 1, as the function is suspended like an `await`." Nothing is suspended. [The
    function is abandoned and called again](myth:interrupt-resumes-at-line).
  followUps:
    - ask: Could a flag in the state skip the repeated work?
      answer: >-
        Not one that this node sets. It [writes nothing until it returns](lesson:interrupt), so each
        start sees the same state. Move the work to an earlier node.
    - ask: How often would a line between the two questions run?
      answer: >-
        Twice: in the second call and in the third. Only the lines after the last `interrupt` run
        once.
zh:
  question: 一个节点调用了两次 `interrupt`，先后收到两个回答。最后 `starts` 和 `city` 各是什么？
  spoken: >-
    `starts` 是 3，`city` 是 Oslo。每次恢复，节点都从第一行开始。第一次调用停在问名字；第二次，问名字直接返回 Ada，停在问城市；第三次，保存的回答按顺序发下去，先 Ada 后 Oslo，节点才执行完。所以节点只经过一次，开头那行却执行了三次。
  deeper: |
    LangGraph 保存的是任务收到过的回答，不是函数执行到了哪一行。[每次重新开始](question:sign-up-form)，第一个 `interrupt` 拿第一个回答，第二个拿第二个，轮到还没有回答的那个就暂停。

    对应关系只看顺序，不看问题的内容。所以每次执行，调用顺序都必须一致，不能依赖时间，也不能依赖等待期间会变的数据。一个节点只问一个问题，就没有这些麻烦。
  points:
    - 节点先执行一次，之后每恢复一次再执行一次。
    - 之前的回答会保存，按顺序对应。
    - >-
      `interrupt` 之前的代码必须可以安全重复。
  wrong: “`starts` 是 1，函数像 `await` 那样挂起了。”并没有挂起，[函数是被放弃之后重新调用的](myth:interrupt-resumes-at-line)。
  followUps:
    - ask: 能不能在状态里放个标志，跳过重复的工作？
      answer: 由这个节点自己设的标志不行。它[返回之前什么都写不进去](lesson:interrupt)，每次开始看到的状态都一样。应该把那部分工作挪到前面的节点。
    - ask: 写在两个问题之间的代码会执行几次？
      answer: 两次，分别在第二次和第三次调用里。只有最后一个 `interrupt` 之后的代码才只执行一次。
