import { endingText } from "../endings.ts";
import { byCode } from "./by-code.ts";

export const endingTextByCode = byCode(
  endingText,
  {
    limits: {
      runningMs: (seconds) =>
        `The program ran for ${seconds} s and was stopped. Look for a loop with no way out, or a long \`sleep\`. The trace so far is kept.`,
      traceSteps: (steps) =>
        `The trace reached ${steps} steps, so the program was stopped. Give the loop a way out, or lower \`recursion_limit\`. The trace so far is kept.`,
    },
    broken: {
      protocol:
        "The runtime sent something that is not a trace, so it was shut down. Press Run again.",
    },
  },
  {
    limits: {
      runningMs: (seconds) =>
        `程序运行满 ${seconds} 秒，已被停止。请检查有没有退不出的循环，或过长的 \`sleep\`。此前的轨迹已保留。`,
      traceSteps: (steps) =>
        `轨迹达到 ${steps} 步，程序已被停止。请给循环留一个出口，或调低 \`recursion_limit\`。此前的轨迹已保留。`,
    },
    broken: { protocol: "运行时发来的内容不是有效的轨迹，已将其关闭。请重新运行。" },
  },
);
