import { checkingText } from "../checking.ts";
import { mismatchText } from "../mismatch.ts";
import { byCode } from "./by-code.ts";

export const checkingTextByCode = byCode(
  checkingText,
  {
    halts: {
      "no-graph":
        "The checks call the compiled graph that `main.py` names `graph`, and there is none. Write `graph = builder.compile()`, outside any function.",
      endless: "The program did not end, so it was stopped. Look for a loop with no way out.",
    },
  },
  {
    halts: {
      "no-graph":
        "检查要调用 `main.py` 里名为 `graph` 的图，但没有找到这张编译好的图。请在函数之外写上 `graph = builder.compile()`。",
      endless: "程序迟迟不结束，已被停止。请看看有没有退不出的循环。",
    },
  },
);

export const mismatchTextByCode = byCode(
  mismatchText,
  {
    sentences: {
      call: {
        recursionLimit: "The graph was called with the wrong `recursion_limit`.",
        streamModes: "The graph was called with the wrong `stream_mode`.",
      },
    },
  },
  {
    sentences: {
      call: {
        recursionLimit: "调用图时传的 `recursion_limit` 不对。",
        streamModes: "调用图时传的 `stream_mode` 不对。",
      },
    },
  },
);
