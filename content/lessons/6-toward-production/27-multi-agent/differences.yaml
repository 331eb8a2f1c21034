hand-off: &defaults
  in: [key active, key messages]
  en: A `TypedDict` has no defaults, so `active` is unset until an agent writes it. A `ToolMessage` does have one, `status="success"`.
  zh: '`TypedDict` 没有默认值，所以专员写入之前，`active` 没有值。`ToolMessage` 则默认带有 `status="success"`。'
mistake: *defaults
