import { expect, test } from "vitest";
import { locate } from "../errors.ts";
import { inNodeStyle } from "./node-stacks.ts";

test("a stack from Firefox gains the error's name and message, and still names its line", () => {
  const stack = inNodeStyle(
    new TypeError("to a@b.example"),
    "start/<@engine.js:351:19\nprice@file:///program/main.ts:4:9\n@file:///program/@x.ts:7:1\n",
  );
  expect(stack.split("\n")).toEqual([
    "TypeError: to a@b.example",
    "    at start/< (engine.js:351:19)",
    "    at price (file:///program/main.ts:4:9)",
    "    at file:///program/@x.ts:7:1",
  ]);
  expect(locate(stack, "file:///program/")).toEqual({ file: "main.ts", line: 4 });
});
