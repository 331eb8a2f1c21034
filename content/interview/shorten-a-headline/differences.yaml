solution:
  in: [key cuts]
  en: A `TypedDict` has no defaults, so a key is absent from the state until something writes it.
  zh: "`TypedDict` 没有默认值，字段在被写入之前不会出现在状态里。"
