kind: predict
topic: subgraphs
level: 2
predict:
  form: state
  keys: [total]
shows:
  - path: add_goods > delivery
  - node: delivery
    update: { $: having, fields: { total: 25 } }
  - state: { total: 45 }
en:
  question: The goods cost 20, and a subgraph adds the postage. What is `total` at the end?
  spoken: >-
    Forty-five. The subgraph starts with the parent's twenty. Nobody gives it a zone, so it uses the
    default and adds five, and ends with twenty-five. It then returns its whole state as the node's
    update. The parent's reducer takes that for a new amount, and adds it to the twenty that it
    already has. The goods are charged twice, with no error. I would wrap the subgraph and return
    only the postage.
  deeper: |
    A reducer expects a change, and a subgraph returns a result. In [this run](question:nested-fees), the `delivery` step writes 25 where a plain node would have written 5. It is the same fault as [the doubled list](myth:subgraph-duplicates), but harder to notice in a number. Python gives 45 too.

    Sharing is safe when merging a value with itself changes nothing, as with replacing, taking the maximum or merging by id. Sums and appends are not like that.
  points:
    - The subgraph starts from the parent's value.
    - Its whole final value goes through the parent's reducer.
    - A wrapper or a separate key mends it.
  wrong: >-
    "25, because each node adds its part once." Each does, but the reducer runs again at the border.
  followUps:
    - ask: What is the smallest good fix?
      answer: >-
        Take `total` out of the subgraph, and have it write a plain `postage` key that both graphs declare. A node in the parent then adds it.
    - ask: The country is Peru. Why was the postage 5?
      answer: >-
        [Keys are matched by name](lesson:subgraphs). The subgraph has no `country`, and nothing
        sets `zone`.
zh:
  question: 商品价格是 20，邮费由子图来加。最后 `total` 是多少？
  spoken: 是 45。子图从父图的 20 开始，没人给它传 `zone`，所以按默认值算，加上 5，结束时是 25。接着它把完整的状态当作这个节点的更新交回去，父图的 reducer 以为这是一笔新增的金额，又加到已有的 20 上。商品就这样收了两次钱，还不报错。我会给子图包一层，只返回邮费。
  deeper: |
    reducer 要的是变化量，子图交回的却是结果。[这次运行](question:nested-fees)里，`delivery` 这一步写入的是 25，换成普通节点应该是 5。这和[列表重复](myth:subgraph-duplicates)是同一个毛病，只是出在数字上更难发现。Python 里同样是 45。

    如果一个值和自己合并之后不变，共享就是安全的，比如覆盖、取最大值、按 id 合并。求和与追加都不满足这一点。
  points:
    - 子图从父图的值开始算。
    - 它的最终值整个交给父图的 reducer。
    - 用包装节点或单独的字段可以解决。
  wrong: “25，每个节点各加了一次。”节点确实各加一次，但回到父图时 reducer 又执行了一遍。
  followUps:
    - ask: 改动最小又靠谱的修法是什么？
      answer: 子图不声明 `total`，而是写一个父图也声明了的普通字段 `postage`，再由父图的节点加上去。
    - ask: 国家是秘鲁，邮费为什么是 5？
      answer: >-
        [字段按名字匹配](lesson:subgraphs)。子图没有 `country`，也没有谁写过 `zone`。
