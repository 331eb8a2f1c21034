kind: bug
topic: debugging
level: 2
en:
  question: >-
    Gold customers' tickets land in the ordinary queue, and nothing throws. Find the fault and mend
    it.
  task: |
    Ada is on the gold plan, so her ticket should reach `page_engineer`. It goes to `add_to_queue`. The triage rule passes its own unit tests.

    A ticket is urgent if its customer is on the gold plan or its text mentions an outage. All others join the queue. Keep the parent's node names and the key `urgent`.
  spoken: >-
    I read the updates in order. Loading the account writes `gold`, which is right. `triage` writes
    `urgent` as false, which is wrong, so the router is innocent. Stepping inside `triage`, I see that `tier` is not `gold`. The parent calls that key `plan`, and keys cross into a subgraph by name, so the
    value never arrived and the default, `basic`, hid the gap. I map one name to the other in a wrapper.
  deeper: |
    The method matters more than this fault: find the first value that is wrong, then look at what that node was given. If its input is right, test the node. If not, look at what lies between, which here is [a subgraph's border](lesson:subgraphs).

    [The solution](question:slow-lane) passes `plan` in as `tier`, and takes only `urgent` back. Giving the key one name in both graphs works too. Then consider dropping the default, which turned missing data into a believable answer.
  points:
    - Reads the run before changing code.
    - Rules out the router, and inspects the subgraph's input.
    - Mends the mapping, and leaves the rule alone.
  wrong: >-
    "The wrong branch ran, so the router is wrong." It did just what `urgent` told it. Testing the
    plan there as well hides the fault, and puts the rule in two places.
  followUps:
    - ask: Why did the unit tests pass?
      answer: >-
        They handed the rule a `tier` themselves. Only a run of the parent crosses the border, so
        each branch needs one such test.
    - ask: Would the drawing have helped?
      answer: >-
        No. Every edge is right, and [a drawing is made without any
        input](lesson:streaming/drawing).
zh:
  question: 金牌客户的工单进了普通队列，又没有任何报错。请找出原因并修好。
  task: |
    Ada 是金牌客户，她的工单应该到 `page_engineer`，结果却去了 `add_to_queue`。分诊规则自己的单元测试都能通过。

    客户是金牌套餐，或者正文提到 `outage`，工单就算紧急，其余的进队列。请保留父图的节点名和字段 `urgent`。
  spoken: 我会按顺序看每一步的更新。加载账户写入了 `gold`，没问题。分诊写入的 `urgent` 是 `false`，这就错了，所以不怪路由函数。进到分诊子图里一看，`tier` 并不是 `gold`。父图里这个字段叫 `plan`，而字段是按名字传进子图的，值根本没传到，又被默认值 `basic` 掩盖了。我会用包装节点把两个名字对应起来。
  deeper: |
    比这个 bug 更重要的是方法：先找到第一个不对的值，再看那个节点拿到了什么。输入没错就测节点；输入错了就查中间环节，这里的中间环节是[子图的边界](lesson:subgraphs)。

    [参考答案](question:slow-lane)把 `plan` 作为 `tier` 传进去，只取回 `urgent`。把两张图里的字段改成同一个名字也可以。之后不妨把默认值去掉，正是它把“数据缺失”变成了一个看似合理的答案。
  points:
    - 先看运行过程，再改代码。
    - 排除路由函数，检查子图的输入。
    - 修的是字段映射，不动规则本身。
  wrong: “走错了分支，那就是路由函数的问题。”它只是照 `urgent` 办事。在那里再判断一次套餐，只会掩盖问题，还让同一条规则写在了两处。
  followUps:
    - ask: 单元测试为什么能过？
      answer: 测试是自己把 `tier` 传给规则的。只有运行父图才会经过这道边界，所以每条分支都得有一个这样的测试。
    - ask: 把图画出来有帮助吗？
      answer: 没有。每条边都是对的，而且[画图时不带任何输入](lesson:streaming/drawing)。
