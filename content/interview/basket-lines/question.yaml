kind: predict
topic: send
level: 2
predict:
  form: state
  keys: [total]
shows:
  - state: { total: 50, discount: 5 }
  - node: charge
    input: [{ price: 10 }, { price: 20 }, { price: 20 }]
en:
  question: >-
    Each price in a basket is sent to a node that subtracts a discount. What is `total` at the end?
  spoken: >-
    Fifty. A task started by Send receives its payload instead of the graph's state, and these
    payloads hold only a price. So the discount is undefined in every task and falls back to zero,
    although the state says five. There are three tasks, since equal Sends are not merged, and the
    reducer adds ten, twenty and twenty. To get the discount applied, the router has to put it in
    each payload.
  deeper: |
    [Each task's whole input is `{ price }`](question:basket-lines). The payload is not laid over the state, and it need not match the state's schema: `price` is not a state key at all. Only what the task returns goes back to the shared state.

    Give a worker an input type of its own, with required fields, and build the payload as that type. Here the optional field and its default turned a missing value into a believable bill. In Python, `state["discount"]` would raise `KeyError`, but `.get` with a default hides it just as well.
  points:
    - A Send's payload replaces the state as the task's input.
    - A key left out is `undefined`, with no error.
    - Every Send makes a task, and the reducer adds up their updates.
  wrong: >-
    "35, with 5 off each line." That assumes that the worker can read the state as well as its
    payload.
  followUps:
    - ask: What if `total` had no reducer?
      answer: >-
        Three writes in one step would [throw `InvalidUpdateError`](lesson:send/mistake). A basket
        with one item would hide the bug.
    - ask: Would a node after `charge` see the discount?
      answer: >-
        Yes. A node reached by an edge [reads the whole merged state](lesson:send/paragraphs).
zh:
  question: 购物篮里的每个价格都被 Send 到一个减去折扣的节点，最后 `total` 是多少？
  spoken: >-
    是 50。Send 启动的任务拿到的是载荷，不是图的状态，而这里的载荷只有价格。所以虽然状态里折扣是 5，每个任务读到的都是 `undefined`，于是用了默认值 0。内容相同的 Send 不会合并，一共三个任务，reducer 把 10、20、20 加起来。想让折扣生效，路由函数得把它放进每个载荷。
  deeper: |
    [每个任务的全部输入就是 `{ price }`](question:basket-lines)。载荷不是叠加在状态上的，也不必符合状态的 schema，`price` 根本就不是状态里的字段。只有任务返回的内容才会回到共享状态。

    最好给这类节点单独定义输入类型，字段设为必填，载荷也按这个类型来构造。这里正是可选字段加默认值，把漏传变成了一张看着挺正常的账单。Python 里写 `state["discount"]` 会抛 `KeyError`，但用带默认值的 `.get` 一样会把问题盖住。
  points:
    - 任务的输入是 Send 的载荷，而不是状态。
    - 没传的字段是 `undefined`，不会报错。
    - 每个 Send 都是一个任务，更新由 reducer 累加。
  wrong: >-
    “35，每项减 5。”这是以为节点除了载荷还能读到状态。
  followUps:
    - ask: 如果 `total` 没有 reducer 呢？
      answer: >-
        一步里写三次，会[抛出 `InvalidUpdateError`](lesson:send/mistake)。购物篮里只有一件商品时发现不了。
    - ask: >-
        `charge` 后面的节点看得到折扣吗？
      answer: >-
        看得到。通过边到达的节点[读的是合并后的完整状态](lesson:send/paragraphs)。
