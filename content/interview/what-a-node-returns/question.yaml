kind: explain
topic: partial-updates
level: 1
shows:
  - { node: leave_out, state: { coupon: SPRING, seat: 12A } }
  - { node: write_null, state: { coupon: SPRING, seat: null } }
  - { node: write_undefined, state: { coupon: { $: unset } } }
en:
  question: Why does a node return only the keys it changed? What is the harm in returning them all?
  spoken: >-
    Because every key I return counts as a write, whether or not its value changed. On a key with an
    append reducer, writing the old list back duplicates it. In a parallel step, two nodes that both
    hand back the same plain key make the run throw. And the update no longer shows what the node
    did. Keys that I leave out keep their values, so there is nothing to gain by returning them.
  deeper: |
    LangGraph [merges an update key by key](lesson:partial-updates), and does not compare it with the old state. So `{ ...state, draft }` looks harmless in a straight line of plain keys. It breaks later, when someone adds a reducer and [items repeat](finding:duplicated-items), or adds a sibling and [the writes collide](question:profile-lookups).

    Small updates also keep nodes independent. Each needs to know only its own keys, and [the `updates` stream](lesson:streaming) reads as a record of who changed what.
  points:
    - An omitted key stays, and a returned key is a write.
    - >-
      Names what spreading the state breaks: reducers and parallel steps.
    - Treats the state argument as read-only.
  wrong: >-
    "Keys that you don't return are lost, so spread the state to be safe." That habit comes from
    Redux. Here the return value is an update, and spreading is the unsafe choice.
  followUps:
    - ask: Is writing `undefined` the same as leaving the key out?
      answer: >-
        No. On an optional key with no reducer, [it wipes the value](question:what-a-node-returns),
        as `null` does on a nullable one. `None` does the same in Python. To keep a value, omit the
        key.
    - ask: How do you change one field of an object in the state?
      answer: >-
        Return a copy with that field changed, or give the key a reducer that merges. Merging stops
        at the top level, so [a returned value replaces the old one whole](lesson:partial-updates).
zh:
  question: 节点为什么只返回改动的字段？全部返回有什么坏处？
  spoken: 因为只要返回了，就算一次写入，不管值变没变。字段带追加型 reducer 时，把旧列表写回去，内容就重复了。并行的两个节点都把同一个普通字段带回来，运行就直接报错。而且从更新里也看不出这个节点到底干了什么。没返回的字段本来就会保留，多返回没有任何好处。
  deeper: |
    LangGraph [按字段合并更新](lesson:partial-updates)，不会拿它和旧状态比对。所以在只有普通字段的直线流程里，`{ ...state, draft }` 看着没事。等哪天有人加了 reducer，[内容就开始重复](finding:duplicated-items)；加了并行节点，[写入就会冲突](question:profile-lookups)。

    更新写得小，节点之间也更独立，各自只需了解自己的字段。[`updates` 流](lesson:streaming)读起来也就成了一份“谁改了什么”的记录。
  points:
    - 没返回的字段保持不变，返回了就是一次写入。
    - 说得出展开整个状态会破坏什么：reducer 和并行。
    - 把传入的状态当作只读。
  wrong: “不返回的字段会丢，保险起见把状态整个展开。”这是写 Redux 养成的习惯。这里的返回值是更新，展开反而不保险。
  followUps:
    - ask: 写入 `undefined` 和不写这个字段一样吗？
      answer: 不一样。对没有 reducer 的可选字段，[它会把值清掉](question:what-a-node-returns)，和往可空字段写 `null` 一个道理；Python 里写 `None` 也是如此。想保留原值，就别带这个字段。
    - ask: 状态里有个对象，只想改其中一个属性怎么办？
      answer: 返回一份改好的副本，或者给这个字段配一个做合并的 reducer。合并只到顶层为止，[返回的值会整个替换旧值](lesson:partial-updates)。
