import { catalogue } from "./catalogue.ts";

/** CodeMirror's own text, keyed by its English. */
export const editorPhrases = catalogue<Record<string, string>>(
  {},
  {
    Find: "查找",
    Replace: "替换",
    next: "下一个",
    previous: "上一个",
    all: "全选",
    "match case": "区分大小写",
    regexp: "正则表达式",
    "by word": "全词匹配",
    replace: "替换",
    "replace all": "全部替换",
    close: "关闭",
    "Go to line": "跳转到行",
    go: "跳转",
    "Fold line": "折叠",
    "Unfold line": "展开",
    "Folded lines": "已折叠的行",
    "Unfolded lines": "已展开的行",
    to: "至",
    "folded code": "折叠的代码",
    unfold: "展开",
    Completions: "补全建议",
    "Control character": "控制字符",
  },
);
