import type { Check } from "../../../../../../src/trace/checks/index.ts";
import { message } from "../../../../../../src/trace/checks/pattern.ts";

const chat = [
  { id: "m1", role: "user", content: "Hotels in Rome" },
  { id: "m2", role: "assistant", content: "There are three." },
  { id: "m3", role: "user", content: "With a pool" },
  { id: "m4", role: "assistant", content: "There is one." },
  { id: "m5", role: "user", content: "Book it" },
];
const kept = [
  message("human", "Hotels in Rome", { id: "m1" }),
  message("ai", "There are three.", { id: "m2" }),
];

function edit(edit_id: string, new_text: string, messages = chat) {
  return [{ invoke: { messages, edit_id, new_text } }];
}

export const checks: Check[] = [
  {
    title: {
      en: "The edited message keeps its id and its place",
      zh: "改过的消息，id 和位置都不变",
    },
    script: edit("m3", "With a gym", chat.slice(0, 3)),
    expect: [
      {
        node: "rewind",
        state: {
          messages: [...kept, message("human", "With a gym", { id: "m3" })],
        },
      },
    ],
  },
  {
    title: { en: "Every later message is removed", zh: "它后面的消息全部删除" },
    script: edit("m1", "Hotels in Oslo"),
    expect: [
      {
        node: "rewind",
        state: { messages: [message("human", "Hotels in Oslo")] },
      },
    ],
  },
  {
    title: {
      en: "Earlier messages stay, and the model answers the new text",
      zh: "前面的消息保留，模型回答的是新内容",
    },
    script: edit("m3", "With a view"),
    expect: [
      {
        state: {
          messages: [
            ...kept,
            message("human", "With a view"),
            message("ai", "Looking up: With a view"),
          ],
        },
      },
    ],
  },
];
