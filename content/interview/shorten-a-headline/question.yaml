kind: code
topic: loops
level: 1
lesson: evidence-loop
en:
  question: >-
    From an empty file, build a loop that shortens a headline until it fits or the budget runs out.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. Its input has `headline`, a string of words with one space between them, and two numbers: `max_length`, in characters, and `max_cuts`, from 0 to 5.

    Each run of a node named `cut` removes the last word of `headline` and adds 1 to `cuts`, which starts at 0. Cut only while the headline is longer than `max_length`, and at most `max_cuts` times.

    End with `status` set to `"fits"` if the headline is now within `max_length`, and `"too_long"` if not. You may add nodes and keys of your own.
  spoken: >-
    I use two nodes. `measure` writes a status: fits, too long, or retry. `cut` drops a word and returns
    the new count. The run starts at `measure`, because the headline may fit already, and a
    conditional edge goes to `cut` or to END. A fixed edge leads from `cut` back to `measure`. `measure`
    tests the length before the budget, so a headline that fits after the last cut is a success.
  deeper: |
    This is the skeleton of any revise-and-check loop, with a model in place of `cut`. [The reference answer](question:shorten-a-headline) keeps the verdict in the state, so the router is one line and the caller can tell the two endings apart.

    Name the boundary cases before you are asked: no round needed, a budget of zero, and success in the very last round. Entering at `cut` gets the first two wrong, and testing the budget first gets the third wrong.
  points:
    - The counter is in the state, and a node returns its new value.
    - The test comes before the first cut.
    - Success is tested before the budget.
    - Both exits end normally, with different statuses.
  wrong: >-
    "A `while` loop inside one node is simpler." For string work it is. With a model call in each
    round, you would lose [a snapshot for each round](lesson:evidence-loop) to inspect, stream or
    resume from.
  followUps:
    - ask: What recursion limit does your graph need?
      answer: >-
        Five cuts and six measurements make 11 steps, so [12](myth:limit-is-max-steps). JavaScript's default of 25 is enough until `max_cuts` reaches 12, and Python's is 10,007.
    - ask: What changes if the graph gets a checkpointer?
      answer: >-
        `cuts` would [carry over to the next headline on the thread](question:second-question), so
        it needs a reset before the loop.
zh:
  question: 从空文件开始，写一个循环：不断缩短标题，直到放得下或者次数用完。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。输入有 `headline`（用单个空格隔开的若干单词），以及两个数字：`max_length`（字符数）和 `max_cuts`（0 到 5）。

    名为 `cut` 的节点每执行一次，就删掉 `headline` 的最后一个单词，并给 `cuts` 加 1，`cuts` 从 0 开始。只在标题长于 `max_length` 时才删，最多删 `max_cuts` 次。

    结束时，标题不超过 `max_length` 则 `status` 为 `"fits"`，否则为 `"too_long"`。可以自行添加节点和字段。
  spoken: >-
    我用两个节点。`measure` 写结论：放得下、太长，或者再试；`cut` 删一个词，并返回新的次数。标题可能本来就够短，所以从 `measure` 开始，再用条件边走到 `cut` 或 END，`cut` 用固定边回到 `measure`。`measure` 先看长度再看次数，这样最后一次删完刚好放得下，也算成功。
  deeper: |
    把 `cut` 换成模型，这就是所有“修改再检查”循环的骨架。[参考答案](question:shorten-a-headline)把结论存在状态里，路由函数只有一行，调用方也分得清两种结局。

    边界情况最好不等面试官问就先说：一轮都不需要、次数上限为零、最后一轮才成功。从 `cut` 进入会错前两种，先判断次数会错第三种。
  points:
    - 计数放在状态里，由节点返回新值。
    - 第一次删之前先判断。
    - 先判断是否成功，再判断次数。
    - 两个出口都正常结束，结论不同。
  wrong: >-
    “在一个节点里写 `while` 更简单。”只处理字符串确实如此。但如果每轮都要调模型，就没有[每一轮的快照](lesson:evidence-loop)可供查看、流式输出或恢复了。
  followUps:
    - ask: 这张图需要多大的递归上限？
      answer: >-
        删五次、量六次，共 11 步，所以是 [12](myth:limit-is-max-steps)。`max_cuts` 不到 12 时，JavaScript 默认的 25 都够用；Python 的默认值是 10007。
    - ask: 给图加上 checkpointer 之后有什么变化？
      answer: >-
        `cuts` 会[带到同一线程的下一个标题](question:second-question)，所以进循环之前要先重置。
