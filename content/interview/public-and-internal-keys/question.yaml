kind: explain
topic: input-and-output
level: 2
shows:
  - printed: ["invoke: false", "values: true", "updates: true", "getState: true"]
en:
  question: What are input and output schemas for? Do they keep internal keys private?
  spoken: >-
    They give the graph a public interface that is narrower than its state. The input schema filters
    what a caller can set, and the output schema trims what invoke returns, while the nodes share
    the full state. That lets me change working keys without breaking callers. But it is not
    secrecy. Streaming and the saved state still show internal keys, so my server chooses what it
    forwards to a client.
  deeper: |
    With one schema, a caller can set any key and gets them all back. With `new StateGraph({ state, input, output })`, [a key outside the input schema is dropped](lesson:edges-and-compile) and only the result is returned. Python spells the arguments `input_schema` and `output_schema`.

    [This loan graph](question:public-and-internal-keys) looks for its internal `risk` score in four places. It is absent from the result of `invoke`, but present in the `values` stream, the `updates` stream and `getState`. Python's streams show it too.
  points:
    - The input schema filters, the output schema trims, and nodes use the full state.
    - The gain is a stable interface.
    - Streams and checkpoints still hold internal keys.
  wrong: >-
    "It isn't in the output schema, so the client can't see it." That holds only for the value that
    `invoke` returns. Pipe the stream to a browser and the key goes with it.
  followUps:
    - ask: Does a caller get an error for sending a key outside the input schema?
      answer: >-
        No, [it is dropped and the run goes on](question:checkout-request). If callers should be
        told, reject the request before `invoke`.
    - ask: How would you show progress without exposing the state?
      answer: >-
        Have nodes write short messages to [the `custom` stream](lesson:streaming/progress), and
        forward only those and the final result.
zh:
  question: 输入 schema 和输出 schema 有什么用？能让内部字段保密吗？
  spoken: 它们给图定义了一个比状态更窄的对外接口。输入 schema 过滤调用方能设置的字段，输出 schema 裁剪 invoke 的返回值，节点之间用的仍是完整状态。这样我调整内部字段就不会影响调用方。但这不等于保密，流式输出和保存的状态里照样有内部字段，所以哪些内容转发给客户端，要由服务端来把关。
  deeper: |
    只有一个 schema 时，调用方什么字段都能传，也什么都能拿到。写成 `new StateGraph({ state, input, output })` 之后，[输入 schema 之外的字段会被丢掉](lesson:edges-and-compile)，返回的也只有结果。Python 里这两个参数叫 `input_schema` 和 `output_schema`。

    [这张贷款审批图](question:public-and-internal-keys)在四个地方找内部的 `risk` 分数：`invoke` 的返回值里没有，但 `values` 流、`updates` 流和 `getState` 里都有。Python 的流里同样看得到。
  points:
    - 输入 schema 管过滤，输出 schema 管裁剪，节点用完整状态。
    - 好处是对外接口稳定。
    - 流和检查点里仍然有内部字段。
  wrong: “没写进输出 schema，客户端就看不到。”这只对 `invoke` 的返回值成立。把流直接转给浏览器，内部字段就跟着出去了。
  followUps:
    - ask: 调用方传了输入 schema 之外的字段，会报错吗？
      answer: 不会，[字段被丢掉，运行照常继续](question:checkout-request)。想让调用方知道，就在 `invoke` 之前拒绝这个请求。
    - ask: 怎样既展示进度，又不暴露状态？
      answer: 让节点往 [`custom` 流](lesson:streaming/progress)里写简短的提示，只转发这些提示和最终结果。
