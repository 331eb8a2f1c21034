kind: bug
topic: schemas
level: 1
en:
  question: >-
    A checkout graph recognises a coupon, raises no error and charges full price. Find the bug.
  task: |
    A basket of 80 with the coupon `ten` should cost 72, but `total` comes out as 80.

    Mend the graph so that every coupon in `COUPONS` takes its percentage off. With no coupon, or an unknown one, the customer pays the subtotal.
  spoken: >-
    The node returns `percentOff` in camel case, but the schema's key is in snake case, and an
    undeclared key is dropped silently. So the price node reads `undefined ~~ None`, and its total is `NaN ~~ None`, which the fallback turns into the full price. I fix the name, give the key a default of zero, and
    delete the fallback, because it also turns a free basket into full price. Then I type the nodes'
    return values.
  deeper: |
    Three quiet things line up. [The misspelt key is dropped](finding:undeclared-key). The real key [has no value](lesson:state-node-edge/mistake), although its type says that it is a number. And `|| subtotal ~~ or subtotal` hides the `NaN ~~ None` that would have given it away.

    Correcting the name alone passes the sample, but a total of 0 is falsy too, so `GIFT` still costs full price. [The repair](question:coupon-total) says what "no discount" means once, with `.default(0) ~~ state.get("percent_off", 0)`.
  points:
    - Compares what the node returned with the schema's keys.
    - Gives a default to a key that may never be written.
    - Removes the fallback that hid the fault, and tries a total of 0.
  wrong: >-
    "The schema would have thrown if a key were wrong." At most it [checks the values of declared keys](error:invalid-field), and it ignores the others.
  followUps:
    - ask: Why would a type checker not catch it?
      answer: >-
        Nothing ties the node's return type to the schema, so an extra key still fits. Annotate it as `typeof Basket.Update ~~ State`, and the extra key in the literal is an error.
    - ask: Is an unwritten key as quiet in Python as in JavaScript?
      answer: >-
        Only when it is read with `get`. On a `TypedDict` state, `state["percent_off"]` raises `KeyError`. The crash is then in `price`, one node after the cause.
zh:
  question: 结算图认出了优惠券，也没报错，却按原价收费。问题出在哪？
  task: |
    小计 80，用优惠券 `ten` 应付 72，可 `total` 算出来还是 80。

    请修好这张图，让 `COUPONS` 里的每张券都按各自的比例减价。没有券或券码无效时，按小计收费。
  spoken: 节点返回的是驼峰写法的 `percentOff`，schema 里的字段却是下划线写法，未声明的字段会被悄悄丢掉。于是计价节点读到 `undefined ~~ None`，总价成了 `NaN ~~ None`，又被兜底逻辑换成了原价。我会改对字段名，给它设默认值 0，再删掉那个兜底，因为它还会把免单也变成原价。最后给节点标上返回类型。
  deeper: |
    三件不出声的事凑到了一起：[拼错的字段被丢掉](finding:undeclared-key)；真正的字段虽然声明为数字，[却根本没有值](lesson:state-node-edge/mistake)；本可以暴露问题的 `NaN ~~ None`，又被 `|| subtotal ~~ or subtotal` 盖住了。

    只改名字，示例能过，但 0 也是假值，所以 `GIFT` 券仍按原价收费。[正确的改法](question:coupon-total)是用 `.default(0) ~~ state.get("percent_off", 0)` 给出默认值，在一处说清“没有折扣”是什么意思。
  points:
    - 拿节点的返回值去对照 schema 的字段。
    - 给可能没人写的字段设默认值。
    - 删掉掩盖问题的兜底，并测试总价为 0 的情况。
  wrong: “字段名写错的话，schema 早就报错了。”它最多只[校验已声明字段的值](error:invalid-field)，其他字段一概不理。
  followUps:
    - ask: 类型检查为什么发现不了？
      answer: 节点的返回类型没有和 schema 挂钩，多一个字段也照样兼容。把返回类型标成 `typeof Basket.Update ~~ State`，字面量里多出的字段就会报错。
    - ask: 读没写过的字段，Python 也和 JavaScript 一样不出声吗？
      answer: 用 `get` 读才不出声。对 `TypedDict` 状态，`state["percent_off"]` 会抛 `KeyError`。那时崩的是 `price`，病根却在前一个节点。
