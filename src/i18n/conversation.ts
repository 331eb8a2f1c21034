import { catalogue } from "./catalogue.ts";

export const conversationText = catalogue(
  {
    roles: { human: "Human", ai: "AI", tool: "Tool", system: "System", remove: "Remove" },
    marks: { added: "new", edited: "edited", removed: "removed" },
    calls: "calls",
    changed: (count: number) => `, ${count.toLocaleString("en")} changed`,
    failed: "failed",
    empty: "no content",
    removeAll: "every message so far",
    removeOne: "the message with id",
    asData: "as data",
    asConversation: "as a conversation",
  },
  {
    roles: { human: "用户", ai: "AI", tool: "工具", system: "系统", remove: "删除" },
    marks: { added: "新增", edited: "已修改", removed: "已删除" },
    calls: "调用",
    changed: (count) => `，其中 ${count} 项有变动`,
    failed: "失败",
    empty: "没有内容",
    removeAll: "此前的全部消息",
    removeOne: "消息，id 为",
    asData: "查看原始数据",
    asConversation: "按对话查看",
  },
);
