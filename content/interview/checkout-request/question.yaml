kind: predict
topic: input-and-output
level: 2
predict:
  form: state
  keys: [unit_price, total]
shows:
  - state: { unit_price: 10, fee: 4, total: 34 }
  - result: { total: 34 }
en:
  question: >-
    A caller sends a quantity and a price of their own. What are `unit_price` and `total` in the
    final state?
  spoken: >-
    The unit price is 10 and the total is 34. The input schema lists only quantity, so the caller's
    price is dropped, without an error, and the key keeps its default. The fee is in neither the
    input nor the output schema, but nodes share the full state, so the second node reads the 4.
    Three tens plus four is 34, and that total is all the caller gets back.
  deeper: |
    The three schemas apply at three moments: `input` as the run begins, `state` between the nodes, and `output` when `invoke` returns. [The final snapshot has four keys, and the result has one](question:checkout-request).

    Without an input schema, [a caller may set any key](lesson:partial-updates), so this one would have named their own price. That matters whenever a request body goes straight to `invoke` and the state has keys such as `approved` or `role`.
  points:
    - A key outside the input schema is dropped silently.
    - Nodes read and write the full state.
    - The output schema changes the result, and leaves the state alone.
  wrong: >-
    "The total is 7, since `unit_price` is a key of the state." Being in the state lets nodes write
    it. Callers get only the keys of the input schema.
  followUps:
    - ask: What if the caller leaves out `quantity`?
      answer: >-
        [A missing key is not rejected](lesson:partial-updates/bad-input), so `add_up` computes `NaN`, and the run fails on [a bad value](error:invalid-field) for `total`, far from the cause. Check required fields before `invoke`.
    - ask: Could the caller still find out the fee?
      answer: >-
        Yes, if they can stream the run or read its saved state. [Both show internal
        keys](question:public-and-internal-keys).
zh:
  question: 调用方传了数量，还自己带了个单价。最终状态里的 `unit_price` 和 `total` 各是多少？
  spoken: 单价是 10，总价是 34。输入 schema 里只有 `quantity`，调用方带的单价被直接丢掉，也不报错，字段保持默认值。`fee` 既不在输入 schema 里，也不在输出 schema 里，但节点之间共用完整状态，所以第二个节点读得到 4。三乘十加四等于 34，调用方拿到的也只有这个总价。
  deeper: |
    三个 schema 各管一个时刻：`input` 管运行开始，`state` 管节点之间，`output` 管 `invoke` 返回。所以[最终快照有四个字段，返回值只有一个](question:checkout-request)。

    没有输入 schema 时，[调用方可以设置任何字段](lesson:partial-updates)，这位就真能自己定价了。如果请求体是直接传给 `invoke` 的，状态里又有 `approved`、`role` 之类的字段，就要格外当心。
  points:
    - 输入 schema 之外的字段会被悄悄丢掉。
    - 节点读写的是完整状态。
    - 输出 schema 只影响返回值，不影响状态。
  wrong: “总价是 7，因为 `unit_price` 是状态里的字段。”在状态里，只说明节点可以写它。调用方能写的只有输入 schema 里的字段。
  followUps:
    - ask: 调用方没传 `quantity` 会怎样？
      answer: >-
        [缺字段不会被拒绝](lesson:partial-updates/bad-input)，于是 `add_up` 算出 `NaN`，运行因为 `total` 的[值不合法](error:invalid-field)而失败，报错的地方离原因很远。必填字段要在 `invoke` 之前检查。
    - ask: 调用方还有办法知道手续费是多少吗？
      answer: 有，只要能拿到流式输出或保存的状态，[两处都看得到内部字段](question:public-and-internal-keys)。
