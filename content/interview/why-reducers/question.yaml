kind: explain
topic: reducers
level: 1
en:
  question: Why does LangGraph have reducers, and what happens to a key that has none?
  spoken: >-
    A node only says what it wrote, so something has to decide how that meets the old value. That is
    the reducer: a function from the current value and the update to the next value, set for each
    key. With none, a write replaces the value, and two writes in the same step throw. So I leave a
    status as a plain key, and give a reducer to whatever accumulates or has parallel writers.
  deeper: |
    In [this order graph](lesson:reducers) the nodes write `status` and `events` in the same way, yet one is replaced and the other grows. The rule sits on the key, so no node has to know who else writes there. In JavaScript you declare it with `ReducedValue`, and in Python with `Annotated[list, operator.add]`.

    Once a key has a reducer, a write means "merge this in". Returning the whole list [repeats the old items](lesson:reducers/mistake). Appending is only one choice: a reducer can also [drop duplicates or keep the last few](lesson:custom-reducers). It never affects what runs next, which is the edges' job.
  points:
    - A reducer belongs to one key, and maps the current value and an update to the next value.
    - The default is to replace, with one write allowed in a step.
    - With an append reducer, a node returns only what is new.
  wrong: >-
    "Lists are appended and other values are replaced." The type plays no part. A list with no
    reducer [is replaced whole](lesson:partial-updates).
  followUps:
    - ask: How do you empty a list that has an append reducer?
      answer: >-
        Returning `[]` appends nothing. [`new Overwrite([])`](lesson:reducers/clear) bypasses the
        reducer for that one write.
    - ask: Why must a reducer be pure?
      answer: >-
        It can be called more than once for a write, as it is when a router follows the node. One
        that pushes onto its first argument [applies the update twice](finding:mutating-reducer).
zh:
  question: LangGraph 为什么需要 reducer？没有 reducer 的字段会怎样？
  spoken: 节点只说自己写了什么，新值和旧值怎么合，总得有人来定，这就是 reducer：按字段配置的一个函数，输入当前值和更新，输出新值。不配的话，写入就是覆盖，而且同一步里写两次会报错。所以像订单状态这种，我就用普通字段；需要累积的，或者会被并行写入的，才配 reducer。
  deeper: |
    在[这张订单图](lesson:reducers)里，节点写 `status` 和写 `events` 的方式完全一样，结果一个被覆盖，一个在增长。规则挂在字段上，节点就不必知道还有谁在写它。JavaScript 里用 `ReducedValue` 声明，Python 里写成 `Annotated[list, operator.add]`。

    字段一旦有了 reducer，写入的含义就成了“把这些并进去”，这时返回整个列表会[让旧内容重复](lesson:reducers/mistake)。追加只是规则之一，reducer 也可以[去重，或者只留最近几条](lesson:custom-reducers)。但它不决定下一步执行谁，那是边的事。
  points:
    - reducer 属于单个字段，由当前值和更新算出新值。
    - 默认是覆盖，且一步之内只能写一次。
    - 用追加型 reducer 时，节点只返回新增的部分。
  wrong: “列表会自动追加，其他类型才是覆盖。”这和类型无关，没有 reducer 的列表同样[整个被替换](lesson:partial-updates)。
  followUps:
    - ask: 带追加型 reducer 的列表怎么清空？
      answer: 返回 `[]` 等于什么都没追加。要用 [`new Overwrite([])`](lesson:reducers/clear)，让这一次写入绕过 reducer。
    - ask: reducer 为什么必须是纯函数？
      answer: 同一次写入可能触发多次调用，比如节点后面跟着路由函数的时候。如果它直接往第一个参数里 `push`，[更新就会生效两次](finding:mutating-reducer)。
