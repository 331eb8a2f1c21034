kind: explain
topic: schemas
level: 2
en:
  question: >-
    What are the ways to declare a state schema, and which of them check anything at run time?
  spoken: >-
    In JavaScript I use StateSchema with zod, which checks the values written by the input and by
    nodes. Annotation.Root is common too, but its types exist only at compile time. In Python, a
    TypedDict likewise checks nothing, while a Pydantic model is validated when it is built for a
    node. Even StateSchema won't notice a missing key, and it drops unknown ones silently, so I
    still validate requests before they reach the graph.
  deeper: |
    Send the string `"2"` for a number. [`StateSchema` throws](lesson:partial-updates/bad-input), while [`Annotation.Root` lets it in](lesson:partial-updates/annotation) and `"2" + 1` becomes `"21"`. `StateSchema` also [checks what a node returns](error:invalid-field), which matters when that value came from a model.

    Python's Pydantic state checks at another moment: when a node is about to read it. A bad write fails at the next node, and a bad write by the last node reaches the caller unchecked.

    Whichever you choose, decide three things for each key: its type, its value before anyone writes it, and how updates merge.
  points:
    - Tells static types from run-time validation.
    - Knows that missing and undeclared keys raise no error in `StateSchema`.
    - Gives counters and lists a default.
  wrong: >-
    "The key is declared as a required string, so it will be there." An input is a partial update
    like any other. [A request with no topic runs to the end](lesson:partial-updates/bad-input).
  followUps:
    - ask: What does a node get when it reads a key that nobody has written?
      answer: >-
        Its default, if it has one. Otherwise [`undefined`, with no
        error](lesson:state-node-edge/mistake). A Python `TypedDict` raises `KeyError` there.
    - ask: A node returns a key that is not in the schema. What happens?
      answer: >-
        [It is dropped silently](finding:undeclared-key), in both languages. I annotate each node's
        return type with the schema's `Update`, so that TypeScript flags the typo.
zh:
  question: 状态的 schema 有哪几种写法？哪些会在运行时做校验？
  spoken: JavaScript 里我用 StateSchema 加 zod，输入和节点写入的值都会校验。Annotation.Root 也很常见，但它的类型只在编译期存在。Python 里，TypedDict 同样什么都不查；Pydantic 模型则是在给节点构造状态时校验。不过就算用 StateSchema，缺了字段它发现不了，多出来的字段也只是悄悄丢掉，所以请求进图之前我还是会自己校验一遍。
  deeper: |
    给数字字段传字符串 `"2"` 试试：[`StateSchema` 会抛错](lesson:partial-updates/bad-input)，[`Annotation.Root` 则照单全收](lesson:partial-updates/annotation)，`"2" + 1` 就成了 `"21"`。`StateSchema` 还会[校验节点的返回值](error:invalid-field)，值来自模型时，这一点很有用。

    Python 的 Pydantic 状态校验时机不同，是在节点即将读取的时候。所以写错的值要到下一个节点才报错；如果是最后一个节点写错的，会原样返回给调用方。

    不管选哪种，每个字段都要想清楚三件事：什么类型，没人写之前是什么值，更新怎么合并。
  points:
    - 分得清静态类型和运行时校验。
    - 知道 `StateSchema` 对缺失的字段和未声明的字段都不报错。
    - 会给计数器和列表设默认值。
  wrong: “字段声明成了必填字符串，所以一定有值。”输入也只是一次部分更新，[不带主题的请求照样能跑完](lesson:partial-updates/bad-input)。
  followUps:
    - ask: 节点去读一个没人写过的字段，会读到什么？
      answer: 有默认值就是默认值，否则是 [`undefined`，而且不报错](lesson:state-node-edge/mistake)。Python 的 `TypedDict` 在这里会抛 `KeyError`。
    - ask: 节点返回了 schema 里没有的字段，会怎样？
      answer: >-
        [被悄悄丢掉](finding:undeclared-key)，两种语言都一样。我会把节点的返回类型标成 schema 的 `Update`，让 TypeScript 指出拼写错误。
