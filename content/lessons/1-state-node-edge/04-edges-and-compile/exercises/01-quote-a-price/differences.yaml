starter:
  in: [key cost, key markup, key price]
  en: A `TypedDict` has no defaults, so the nodes supply them with `get`, and the snapshots do not show them.
  zh: "`TypedDict` 没有默认值，所以由节点用 `get` 兜底，快照里看不到这些值。"
solution:
  in: [key cost, key markup, key price]
  en: A `TypedDict` has no defaults, so the nodes supply them with `get`, and the snapshots do not show them.
  zh: "`TypedDict` 没有默认值，所以由节点用 `get` 兜底，快照里看不到这些值。"
