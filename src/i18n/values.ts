import { catalogue } from "./catalogue.ts";

export const valuesText = catalogue(
  {
    state: "State",
    emptyState: "The state is empty.",
    unset: "unset",
    reducer: "reducer",
    reducerHint: "A reducer merges what is written to this key",
    added: "added",
    changed: "changed",
    removed: "removed",
    becomes: "becomes",
    items: (count: number) => (count === 1 ? "1 item" : `${count.toLocaleString("en")} items`),
    earlier: (count: number) => `${count.toLocaleString("en")} earlier`,
    more: (count: number) => `${count.toLocaleString("en")} more`,
    moreText: (count: number) => `${count.toLocaleString("en")} more characters`,
  },
  {
    state: "状态",
    emptyState: "状态为空。",
    unset: "未设置",
    reducer: "reducer",
    reducerHint: "写入这个字段的值由 reducer 合并",
    added: "新增",
    changed: "已修改",
    removed: "已移除",
    becomes: "变为",
    items: (count) => `${count} 项`,
    earlier: (count) => `前面还有 ${count} 项`,
    more: (count) => `还有 ${count} 项`,
    moreText: (count) => `还有 ${count} 个字符`,
  },
);
