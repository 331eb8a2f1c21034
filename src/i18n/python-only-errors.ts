import { catalogue } from "./catalogue.ts";

/** Errors that only Python raises. Backticks mark code, and a subject arrives already marked. */
export const pythonOnlyErrorText = catalogue(
  {
    "invalid-state": {
      title: "A state that the model refuses",
      cause:
        "pydantic checks the state each time a node or router is about to read it, so a bad input or update fails at the next reader.",
      fix: "Pass every field that has no default, and convert each value before you write it. Or widen the field's type.",
    },
    "unset-key": {
      title: "A key that has no value yet",
      cause: (key: string) =>
        `${key} is declared, but was not in what this task was given. A \`TypedDict\` has no defaults: a key is missing until the input or an earlier step writes it.`,
      fix: "Pass the key in the input (or in the `Send`), write it in an earlier step, or read it with `state.get(key, default)`.",
    },
    "ambiguous-resume": {
      title: "One answer for several pauses",
      cause: "Several interrupts are waiting, and the `Command` does not say which it answers.",
      fix: 'Answer each by its id: `Command(resume={pause.id: answer for pause in result["__interrupt__"]})`.',
    },
  },
  {
    "invalid-state": {
      title: "状态没有通过模型校验",
      cause:
        "每当节点或路由函数要读状态，pydantic 都会先校验一遍，所以有问题的输入或更新要到下一次读取时才报错。",
      fix: "没有默认值的字段都要传入，写入之前先转换类型；也可以放宽这个字段的类型。",
    },
    "unset-key": {
      title: "字段还没有值",
      cause: (key) =>
        `${key} 已经声明，但这个任务拿到的状态里没有它。\`TypedDict\` 没有默认值：输入或前面的超步写入之前，这个字段并不存在。`,
      fix: "在输入（或 `Send`）里传入这个字段，或者在前面的超步先写入，或者改用 `state.get(key, default)` 读取。",
    },
    "ambiguous-resume": {
      title: "一个回答对应多个中断",
      cause: "有多个中断在等待，而这个 `Command` 没说回答的是哪一个。",
      fix: '按 id 逐个回答：`Command(resume={pause.id: answer for pause in result["__interrupt__"]})`。',
    },
  },
);
