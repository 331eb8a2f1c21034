starter:
  in: [key free, key stamps]
  en: A `TypedDict` has no defaults, so `stamps` and `free` are unset until a node writes them. The nodes read them with `state.get`.
  zh: "`TypedDict` 没有默认值，节点写入之前，`stamps` 和 `free` 都没有值，所以要用 `state.get` 来读。"
solution:
  in: [key free, key stamps]
  en: A `TypedDict` has no defaults, so `stamps` and `free` are unset until a node writes them. The nodes read them with `state.get`.
  zh: "`TypedDict` 没有默认值，节点写入之前，`stamps` 和 `free` 都没有值，所以要用 `state.get` 来读。"
