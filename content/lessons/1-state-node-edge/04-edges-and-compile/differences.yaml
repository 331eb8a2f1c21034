main:
  in: [key todo]
  en: A `TypedDict` has no defaults, so keys that start with one in TypeScript are unset until they are written.
  zh: "`TypedDict` 没有默认值。在 TypeScript 里带默认值的字段，在 Python 里写入之前都是未设置的。"
