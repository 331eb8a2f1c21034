kind: bug
topic: supersteps
level: 2
en:
  question: >-
    A loan graph works out income and debt correctly, yet approves everybody. Find the bug.
  task: |
    This fictional lender approves a loan only if `debt` is at most half of `income`. The program ends with an income of 12,000, a debt of 14,000 and the decision `"approved"`.

    Make the decision follow the rule, with just one of `approve` and `decline` running. Keep `check_income` and `check_debt` in the same step. You may add a node.
  spoken: >-
    The router hangs off one of two parallel nodes. It runs before the step is merged, so it sees
    its own node's income but not the sibling's debt, which is still the default of zero. It makes
    no difference that the debt check finished first. I lead both checks into a join node, which can
    be empty, and put the router after that, where it sees the merged state.
  deeper: |
    A router gets [the step's starting snapshot plus its own node's update](myth:router-sees-committed-state). The final state is correct, so the only evidence is a route that contradicts it. [An empty node](question:loan-decision) costs one step and moves the decision past the merge.

    The default made this worse, by letting "not known yet" look like "no debt". For a value that gates a decision, I prefer no default, and a router that refuses to approve when it is missing.
  points:
    - A router sees no update from its node's siblings.
    - The order of finishing is irrelevant.
    - The decision belongs after a join.
    - A harmless-looking default hid the missing value.
  wrong: >-
    "It is a race, so make the income check wait longer." It already finishes last. [No delay lets a
    router see a sibling's update](lesson:supersteps/router).
  followUps:
    - ask: What if you put the same router after both checks?
      answer: >-
        Each copy would see half of the data. One could approve while the other declines, and those
        two nodes would then [conflict over `decision`](error:concurrent-update).
    - ask: The debt check later grows to two nodes. Does the mend still hold?
      answer: >-
        With [a list edge from the last node of each branch](lesson:fan-in), yes. With separate
        edges, [the join would run twice](lesson:fan-in/mistake), the first time too early.
zh:
  question: 贷款审批图把收入和负债都算对了，却对谁都批准。找出原因。
  task: |
    这家虚构的机构只在 `debt` 不超过 `income` 的一半时放贷。程序结束时，收入是 12000，负债是 14000，结论却是 `"approved"`。

    请让结论符合规则，`approve` 和 `decline` 只执行一个。`check_income` 和 `check_debt` 仍要在同一步执行。可以添加节点。
  spoken: >-
    路由函数挂在了两个并行节点中的一个上。它在这一步合并之前就执行，所以只看得到本节点写的收入，看不到另一个节点写的负债，读到的还是默认值 0。负债那边先完成也没用。我会把两项核查汇到一个节点，空节点就行，再把路由函数挂在它后面，这时看到的才是合并后的状态。
  deeper: |
    路由函数拿到的是[这一步的起始快照加上本节点的更新](myth:router-sees-committed-state)。最终状态里的数都是对的，唯一的线索是走向和数据对不上。[加一个空节点](question:loan-decision)只多花一步，就把决定挪到了合并之后。

    默认值也帮了倒忙，它让“还不知道”看起来像“没有负债”。对于决定放不放行的字段，我倾向于不设默认值，缺了就不批准。
  points:
    - 路由函数看不到同一步其他节点的更新。
    - 这和谁先完成无关。
    - 决定要放在汇合之后。
    - 看似无害的默认值掩盖了缺失的数据。
  wrong: >-
    “这是竞态，让收入核查多等一会儿就好。”它本来就是最后完成的。[等多久，路由函数都看不到同一步其他节点的更新](lesson:supersteps/router)。
  followUps:
    - ask: 给两项核查都挂上这个路由函数呢？
      answer: >-
        两边各自只看到一半数据，可能一边批准、一边拒绝，接着这两个节点还会[因为同时写 `decision` 而冲突](error:concurrent-update)。
    - ask: 以后负债核查拆成了两个节点，这个改法还成立吗？
      answer: >-
        用[以各分支末尾节点为起点的列表边](lesson:fan-in)就成立。分开连边的话，[汇合节点会执行两次](lesson:fan-in/mistake)，第一次还太早。
