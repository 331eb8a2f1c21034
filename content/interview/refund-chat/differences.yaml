solution:
  in: [key messages]
  en: Python's messages fill in some fields that JavaScript's leave unset, such as `status`.
  zh: Python 的消息会给 `status` 等字段填上默认值，JavaScript 的则留空。
