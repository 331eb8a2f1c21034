main:
  in: [key notes, key retry_count]
  en: A `TypedDict` has no defaults, so keys that start with one in TypeScript are unset until they are written.
  zh: "`TypedDict` 没有默认值。在 TypeScript 里带默认值的字段，在 Python 里写入之前都是未设置的。"
bad-input:
  in: [ending, key notes, key retry_count, key topic, run 1 outcome, run 3 steps]
  en: A `TypedDict` does not treat these requests as TypeScript's `StateSchema` does. This program prints any error and goes on to the next.
  zh: "`TypedDict` 对这些请求的处理，和 TypeScript 的 `StateSchema` 不一样。这个程序遇到错误会打印出来，再处理下一个。"
annotation:
  in: [key retry_count]
  en: Python's other way is a Pydantic model, which converts `"2"` to a number. TypeScript's is `Annotation.Root`, which checks nothing.
  zh: Python 的另一种写法是 Pydantic 模型，会把 `"2"` 转成数字；TypeScript 的是 `Annotation.Root`，不做任何校验。
