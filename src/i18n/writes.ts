import { catalogue } from "./catalogue.ts";

/** How a step's writes became a key's new value. */
export const writesText = catalogue(
  {
    how: {
      replaced: "replaced",
      merged: "merged",
      overwritten: "overwritten",
      conflict: "conflict",
      unapplied: "not applied",
    },
    set: "set",
    rewritten: "same value",
    rule: {
      replaced: "No reducer: the write becomes the value.",
      merged: "The reducer merged the writes into the old value, in this order.",
      overwritten: "Overwrite skips the reducer, and discards the step's other writes.",
      conflict: "Only one of these may be written in a step, so the step failed.",
      unapplied: "Writes are applied together, once the whole step has finished.",
    },
    before: "before",
    discarded: "discarded",
  },
  {
    how: {
      replaced: "替换",
      merged: "合并",
      overwritten: "覆盖",
      conflict: "冲突",
      unapplied: "未生效",
    },
    set: "写入",
    rewritten: "值未变",
    rule: {
      replaced: "没有 reducer：写入什么，值就是什么。",
      merged: "reducer 按下面的顺序，把各次写入合并进旧值。",
      overwritten: "Overwrite 绕过 reducer，同一步的其他写入都被丢弃。",
      conflict: "这样的写入一步只允许一次，所以这一步失败了。",
      unapplied: "要等整个超步完成，写入才会一起生效。",
    },
    before: "原值",
    discarded: "已丢弃",
  },
);
