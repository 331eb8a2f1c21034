import { expect, test } from "vitest";
import { commandFor } from "./keys.ts";

test.each([
  [{ key: " " }, "page", "next"],
  [{ key: " ", shiftKey: true }, "page", "previous"],
  [{ key: "ArrowRight", shiftKey: true }, "page", "nextSlide"],
  [{ key: "？", shiftKey: true }, "page", "help"],
  [{ key: "D" }, "demo", "demo"],
  [{ key: "PageDown" }, "text", "next"],
  [{ key: "F2" }, "text", "putBack"],
  [{ key: " " }, "control", undefined],
  [{ key: "ArrowRight" }, "demo", undefined],
  [{ key: "d" }, "text", undefined],
  [{ key: "f", ctrlKey: true }, "page", undefined],
  [{ key: "ArrowLeft", altKey: true }, "page", undefined],
])("%o with the focus on %s is %s", (press, focus, command) => {
  expect(commandFor(press, focus)).toBe(command);
});
