kind: bug
topic: unknown-route
level: 2
en:
  question: >-
    Some support tickets end up with no owner, and there is not one error in the logs. Find the bug.
  task: |
    A model labels each ticket, and `model_says` scripts its answer. Two of the three sample tickets finish with no `owner`.

    Send `billing` and `delivery` to their nodes, whatever their case and any white space around them. Send every other answer to `human`. Leave `label` exactly as the model wrote it.
  spoken: >-
    The model's text is used directly as a node name, and the conditional edge has no path map. When
    no node has that name, the branch just ends and the run counts as a success. I normalise the
    label, accept it only if it is on a list of teams, and otherwise return `human`. I also declare
    the destinations, so that a later slip in the router throws instead of losing a ticket.
  deeper: |
    With no map, [an unknown name is dropped](finding:unknown-destination): in silence in JavaScript, and with only a logged warning in Python. A known name can be worse: the model may pick any node in the graph, including one that was meant to come after an approval. [The mended router](question:vanishing-tickets) can return only three values, whatever it is given.

    Match whole labels. A test such as `includes("billing") ~~ "billing" in label` also accepts "not billing". Leave the raw label in the state, and watch the share of tickets that reach `human`, since a rise suggests that the prompt or the traffic has changed.
  points:
    - Without a path map, an unknown destination ends the branch with no error.
    - A model's answer is normalised and checked against a closed list.
    - The router returns the fallback explicitly.
    - The raw label is kept for diagnosis.
  wrong: >-
    "Add a path map with `default: "human" ~~ "default": "human"`." The silent loss becomes [an
    exception](lesson:path-maps/mistake), because nothing makes the router return `default`.
  followUps:
    - ask: Would structured output make the fallback unnecessary?
      answer: >-
        It should make odd labels much rarer. But the call can still fail, and some tickets fit no
        team, so I would [keep a route to a person](lesson:routing-patterns).
    - ask: Why did `compile()` not object?
      answer: >-
        It [never calls the router](myth:compile-checks-routes), so it cannot know what will be
        returned.
zh:
  question: 有些工单最后没有负责人，日志里却一条错误也没有。找出原因。
  task: |
    模型给每张工单打标签，它的回答由 `model_says` 指定。三张示例工单里，有两张结束时没有 `owner`。

    请把 `billing` 和 `delivery` 送到同名节点，忽略大小写和首尾空白；其他回答一律送到 `human`。`label` 要保持模型写的原样。
  spoken: >-
    模型的输出被直接当成了节点名，条件边又没有路径映射。找不到这个名字的节点时，分支就直接结束，运行还算成功。我会先规整标签，在团队名单里才接受，否则返回 `human`。同时把可能的去向声明出来，以后路由函数再写错，就会抛异常，而不是把工单弄丢。
  deeper: |
    没有路径映射时，[不存在的名字会被直接丢掉](finding:unknown-destination)：JavaScript 一声不响，Python 也只记一条警告。名字存在反而可能更糟：模型可以点名图里的任何节点，包括本该审批之后才执行的。[改好的路由函数](question:vanishing-tickets)不管收到什么，都只会返回三个值之一。

    标签要整体匹配，用 `includes("billing") ~~ "billing" in label` 会把“not billing”也放进来。原始标签留在状态里，再关注转到 `human` 的比例，它一升高，多半是提示词或用户的问题变了。
  points:
    - 没有路径映射时，未知的去向会让分支结束，而且不报错。
    - 模型的回答要先规整，再对照固定的名单。
    - 兜底分支由路由函数明确返回。
    - 保留原始标签，方便排查。
  wrong: >-
    “加一份路径映射，写上 `default: "human" ~~ "default": "human"`。”这只是把悄悄丢单变成了[抛异常](lesson:path-maps/mistake)，因为路由函数并不会返回 `default`。
  followUps:
    - ask: 用了结构化输出，还需要兜底吗？
      answer: >-
        奇怪的标签应该会少很多。但调用仍可能失败，也总有工单不属于任何团队，所以我会[保留转人工的路](lesson:routing-patterns)。
    - ask: >-
        `compile()` 为什么没报错？
      answer: >-
        它[不会调用路由函数](myth:compile-checks-routes)，自然不知道会返回什么。
