kind: explain
topic: streaming
level: 2
lesson: messages
shows:
  - { run: 1, path: classify > answer > redact }
  - printed:
      - "answer: Your"
      - "answer: code"
      - "answer: is"
      - "answer: 4417."
      - "in the state: Your code is ****."
      - "chunks with subgraphs false: 1"
      - "chunks with subgraphs true: 4"
en:
  question: Your graph calls several models. How do you stream only the right tokens to the user?
  spoken: >-
    The `messages` mode carries tokens from model calls in every node, so a classifier's output would
    appear too. On the server I forward only chunks whose metadata names the answering node, and I
    can tag an internal call as `nostream`. I also remember that tokens leave before the node has
    finished. A later check can mend the state, but it cannot take back what the user has already
    read.
  deeper: |
    [A classifier's token is streamed](lesson:messages/tokens) even though it is never stored as a message. Filter on `langgraph_node`. A list of allowed nodes is safer than a list of hidden ones, since the next node that someone adds stays private.

    [This program](question:tokens-to-the-browser) silences its classifier with the tag `nostream`. It also shows the harder problem: `redact` removes a code from the saved message, after the stream has delivered it. If a check must come first, hold the tokens back and send progress.

    A subgraph's reply [arrives in one piece, unless you pass `subgraphs: true`](question:tokens-to-the-browser). Python has the `nostream` tag as well, and needs `subgraphs=True` too.
  points:
    - The stream follows model calls, whatever is written to the state.
    - Filtering is by node or tag, on the server.
    - Streamed text is provisional, and a later guard cannot recall it.
  wrong: >-
    "Only what a node returns in `messages` is streamed." The mode listens to the model call itself,
    before the node has returned anything.
  followUps:
    - ask: Two nodes call models in the same step. What arrives?
      answer: >-
        Expect their tokens to be mixed. Group chunks by message id, and do not join them in order
        of arrival.
    - ask: The connection drops halfway. How does the page recover?
      answer: >-
        Tokens are not state, so it reads the thread's saved messages. To replay a half-written
        answer, the server must buffer the chunks itself.
zh:
  question: 图里调用了好几个模型，怎样只把该给用户看的 token 推出去？
  spoken: >-
    `messages` 模式会带上所有节点里模型调用的 token，分类器的输出也在其中。我会在服务端看元数据，只转发回答节点的数据块，内部调用还可以打上 `nostream` 标签。另外要记住，token 在节点结束之前就发出去了。后面的检查能改状态，却收不回用户已经看到的内容。
  deeper: |
    分类结果从没存成消息，[它的 token 照样会流出来](lesson:messages/tokens)。要按 `langgraph_node` 过滤，而且白名单比黑名单稳妥：以后别人新加的节点默认不会外露。

    [这个程序](question:tokens-to-the-browser)用 `nostream` 标签屏蔽了分类器。它还演示了更棘手的问题：`redact` 把保存的消息里的取件码抹掉了，可是流早已把它送了出去。如果必须先检查，就先扣住 token，只推送进度。

    子图的回复[默认是整条到达的，传 `subgraphs: true` 才有逐个的 token](question:tokens-to-the-browser)。Python 也认 `nostream` 标签，同样需要 `subgraphs=True`。
  points:
    - 流跟着模型调用走，与写不写入状态无关。
    - 在服务端按节点或标签过滤。
    - 流出去的文字只是暂定的，后面的检查收不回来。
  wrong: “只有节点返回到 `messages` 里的内容才会流出去。”这个模式监听的是模型调用本身，那时节点还什么都没返回。
  followUps:
    - ask: 同一步里两个节点都在调模型，收到的是什么样？
      answer: 要做好 token 交错到达的准备。按消息 id 分组，不要按到达顺序直接拼接。
    - ask: 连接中途断了，页面怎么恢复？
      answer: token 不是状态，页面应该去读线程里保存的消息。想重放写到一半的回答，服务端得自己缓存数据块。
