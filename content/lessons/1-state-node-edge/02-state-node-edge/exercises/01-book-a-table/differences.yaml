starter:
  in: [key reply]
  en: For an unset key, Python's `get` gives `None` where JavaScript reads `undefined`.
  zh: 字段未设置时，Python 的 `get` 得到 `None`，JavaScript 读到的是 `undefined`。
