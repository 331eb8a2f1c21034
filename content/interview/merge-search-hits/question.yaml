kind: code
topic: reducers
level: 2
lesson: custom-reducers
en:
  question: >-
    From an empty file, run two searches in parallel and keep the best three hits, with no merging
    node.
  task: |
    Assign the compiled graph to a top-level `export const graph ~~ graph`. A hit is `{ id: string, score: number } ~~ {"id": str, "score": float}`. The input has two lists of hits, `keyword_hits` and `vector_hits`, which stand in for two search services. Either may be empty.

    The graph has a single step, in which the nodes `keyword_search` and `vector_search` each write their own list to the key `top`. At the end, `top` holds:

    - one hit for each id, with the higher of its scores;
    - the highest score first, and equal scores in alphabetical order of id;
    - at most three hits.
  spoken: >-
    Both nodes write one key in the same step, so that key needs a reducer, and the ranking rule can
    live there. Mine joins the current hits and the new ones into a fresh list, sorts by score and
    then id, keeps the first hit for each id, and cuts to three. It changes neither argument, and
    the result is the same whichever search is merged first. The nodes only report what they found.
  deeper: |
    Without a reducer [the two writes throw](error:concurrent-update). With one, it is called for each write in turn, so it never sees both searches as a pair. [Sorting before dropping duplicates](question:merge-search-hits) makes the better copy win, whichever list it came from.

    Cutting to three after each write is safe for this rule. A hit that has fallen out can return only with a higher score, and then its old score does not matter.
  points:
    - Puts a reducer on the shared key, starting from an empty list.
    - Drops duplicates by id, before cutting to three.
    - Leaves its arguments alone, and does not depend on the order of merging.
  wrong: >-
    "Put the hits in a `Map ~~ dict` by id." That keeps the last copy, and not the best. Since updates
    [merge in the order of node names](myth:reducer-deterministic), the vector score would always win.
  followUps:
    - ask: What if the two scores of a hit should be added up?
      answer: >-
        Then cutting early loses scores that are needed later. I would let the reducer collect
        everything, and rank in a node after it.
    - ask: Why not add to `current` and sort it in place?
      answer: >-
        It would change the list that the state holds. With a router after the node, such a reducer
        [applies the update twice](finding:mutating-reducer).
zh:
  question: 从空文件写起：并行执行两路检索，不用合并节点，留下最好的三条结果。
  task: |
    把编译好的图赋给顶层的 `export const graph ~~ graph`。一条结果的格式是 `{ id: string, score: number } ~~ {"id": str, "score": float}`。输入包含 `keyword_hits` 和 `vector_hits` 两个结果列表，用来代替两个检索服务，都可能为空。

    整张图只有一步：节点 `keyword_search` 和 `vector_search` 各自把对应的列表写入字段 `top`。最终的 `top` 要满足：

    - 每个 id 只留一条，取较高的得分；
    - 按得分从高到低排列，得分相同时按 id 的字母顺序；
    - 最多三条。
  spoken: 两个节点在同一步写同一个字段，这个字段就必须有 reducer，排序规则正好可以放在里面。我的 reducer 把已有结果和新结果拼成一个新列表，先按得分、再按 id 排序，每个 id 只留第一条，最后截取前三。它不改动任何参数，哪一路先合并，结果都一样。节点只管报告自己查到了什么。
  deeper: |
    没有 reducer，[两次写入会直接报错](error:concurrent-update)。有了 reducer，它是对每次写入依次调用的，不会同时拿到两路的原始结果。[先排序再去重](question:merge-search-hits)，不管得分高的那条来自哪一路，留下的都是它。

    对这条规则来说，每次写入后就截到三条是安全的：被挤掉的结果只有带着更高的得分才可能回来，那时旧得分已经无关紧要。
  points:
    - 给共用的字段配 reducer，初始值为空列表。
    - 先按 id 去重，再截取前三。
    - 不改动参数，也不依赖合并顺序。
  wrong: “按 id 放进 `Map ~~ dict` 就去重了。”这样留下的是最后一条，不是最好的一条。更新是[按节点名的顺序合并](myth:reducer-deterministic)的，结果就总以向量检索的得分为准。
  followUps:
    - ask: 如果同一条结果的两个得分要相加呢？
      answer: 那提前截断就会丢掉后面还要用的得分。我会让 reducer 只负责收集，排序放到后面的节点里。
    - ask: 为什么不直接往 `current` 里 `push ~~ append`，再原地排序？
      answer: 那会改动状态持有的列表。节点后面一旦跟了路由函数，这样的 reducer 就会[让更新生效两次](finding:mutating-reducer)。
