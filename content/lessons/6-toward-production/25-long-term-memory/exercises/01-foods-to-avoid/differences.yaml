starter: &no-default
  in: [key avoid]
  en: A `TypedDict` has no defaults, so `avoid` is unset until the node writes it.
  zh: "`TypedDict` 没有默认值，所以节点写入之前，`avoid` 没有值。"
solution: *no-default
