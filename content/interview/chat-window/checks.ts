import type { Check } from "../../../src/trace/checks/index.ts";
import { message } from "../../../src/trace/checks/pattern.ts";

const system = { role: "system", content: "Be kind." };
const ask = (content: string) => ({ role: "user", content });
const turn = (text: string) => [
  ask(text),
  { role: "assistant", content: `You said: ${text}` },
];
const kept = (text: string) => [
  message("human", text),
  message("ai", `You said: ${text}`),
];

const toolTurn = [
  ask("weather"),
  {
    role: "assistant",
    content: "",
    tool_calls: [{ id: "call_1", name: "forecast", args: {} }],
  },
  { role: "tool", content: "rain", tool_call_id: "call_1" },
  { role: "assistant", content: "It will rain." },
];

export const checks: Check[] = [
  {
    title: { en: "Only the last two turns stay", zh: "只留下最近两轮" },
    script: [
      {
        invoke: {
          messages: [...turn("a"), ...turn("b"), ...turn("c"), ask("d")],
        },
      },
    ],
    expect: [{ state: { messages: [...kept("c"), ...kept("d")] } }],
  },
  {
    title: { en: "The system message stays first", zh: "系统消息仍在最前面" },
    script: [
      { invoke: { messages: [system, ...turn("a"), ...turn("b"), ask("c")] } },
    ],
    expect: [
      {
        state: {
          messages: [message("system", "Be kind."), ...kept("b"), ...kept("c")],
        },
      },
    ],
  },
  {
    title: {
      en: "A turn with a tool call stays whole",
      zh: "带工具调用的一轮完整保留",
    },
    script: [{ invoke: { messages: [...turn("a"), ...toolTurn, ask("b")] } }],
    expect: [
      {
        state: {
          messages: [
            message("human", "weather"),
            message("ai"),
            message("tool", "rain"),
            message("ai", "It will rain."),
            ...kept("b"),
          ],
        },
      },
    ],
  },
  {
    title: { en: "A first turn loses nothing", zh: "第一轮对话不丢任何消息" },
    script: [{ invoke: { messages: [system, ask("a")] } }],
    expect: [{ state: { messages: [message("system"), ...kept("a")] } }],
  },
];
