kind: predict
topic: partial-updates
level: 2
predict:
  form: state
  keys: [edits, tag_count]
shows:
  - { node: add_tag, update: {} }
  - state: { edits: 4, tag_count: 3 }
en:
  question: >-
    A node edits its state argument and returns nothing new. What are `edits` and `tag_count` at the
    end?
  spoken: >-
    `edits` is still 4, and the tag count is 3. The node gets a fresh outer object, so assigning to
    `edits` changes only that object, and the change is lost. But the values inside are not copied.
    The `push` alters the very list that the graph holds, so the next node counts three tags. One
    change vanishes and the other leaks, and neither is an update. I would return both as new
    values.
  deeper: |
    [The node's update is empty](question:edited-argument), yet the next node sees another tag. That is worse than a plain failure, because a quick test passes. The change skips any reducer and [never appears in the `updates` stream](finding:mutated-state).

    The repair is `return { tags: [...state.tags, "new"], edits: state.edits + 1 }`. Python behaves alike with a `TypedDict` state: assigning to a key is lost, and `append` leaks.
  points:
    - Assigning to a key of the argument is lost.
    - Lists and objects are shared, so changes inside them leak.
    - Only returned values are updates.
  wrong: >-
    "Each node gets a deep copy, so neither change counts." Only the outer object is new. [The
    values are not copied](myth:state-is-copied).
  followUps:
    - ask: Which innocent-looking calls cause this?
      answer: >-
        Those that work in place, such as `sort`, `reverse` and `splice`. [Sorting a list for
        display](myth:state-is-copied) reorders it for later nodes too. Use `toSorted`, or copy
        first.
    - ask: If `tags` had an append reducer, what should the node return?
      answer: >-
        Only `["new"]`. Returning the longer list would [repeat the old
        tags](finding:duplicated-items).
zh:
  question: 节点直接修改传入的状态，返回空对象。最后 `edits` 和 `tag_count` 各是多少？
  spoken: >-
    `edits` 还是 4，`tag_count` 是 3。节点拿到的外层对象是新建的，给 `edits` 赋值只改了这个对象，出了节点就丢了。但里面的值并没有复制，`push` 改的正是图持有的那个列表，所以下一个节点数出了三个标签。一个改动丢了，一个改动漏了出去，而且都不算更新。正确的做法是把两个新值都返回。
  deeper: |
    [节点的更新是空的](question:edited-argument)，下一个节点却多看到一个标签。这比直接报错更糟，因为随手一测是能过的。这种改动不经过 reducer，也[不会出现在 `updates` 流里](finding:mutated-state)。

    应改成 `return { tags: [...state.tags, "new"], edits: state.edits + 1 }`。Python 的 `TypedDict` 状态也一样：给字段赋值会丢，`append` 会漏出去。
  points:
    - 给参数的字段赋值不会生效。
    - 列表和对象是共用的，改动其内部会漏出去。
    - 只有返回的值才算更新。
  wrong: “每个节点拿到的都是深拷贝，两处改动都不算数。”新建的只有外层对象，[里面的值没有复制](myth:state-is-copied)。
  followUps:
    - ask: 哪些看着无害的调用会引发这个问题？
      answer: >-
        `sort`、`reverse`、`splice` 这类原地操作。[只为展示而排个序](myth:state-is-copied)，后面的节点看到的顺序也变了。改用 `toSorted`，或者先复制。
    - ask: 如果 `tags` 带追加型 reducer，节点该返回什么？
      answer: 只返回 `["new"]`。返回加长后的整个列表，[旧标签就重复了](finding:duplicated-items)。
