mistake:
  in: [ending, key answer, run 1 outcome]
  en: Python raises `KeyError` for a key that nobody wrote, where JavaScript reads `undefined` and carries on.
  zh: 读没人写过的字段，Python 会抛出 `KeyError`，JavaScript 则读到 `undefined` 并继续执行。
