import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inPython } from "../../course/reference/python.ts";
import { recordProgram } from "../../runtime/node/record.ts";
import { ENGINE_ERRORS } from "../../trace/engine-errors/recognise.ts";
import { fold } from "../../trace/fold.ts";
import { pastedError } from "./pasted-error.ts";

const IDS = Object.keys(ENGINE_ERRORS);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

test.each(IDS)("%s is known however it is pasted", async (id) => {
  const source = readFileSync(`content/errors/${id}/cause.ts`, "utf8");
  const { name, message } = fold((await recordProgram({ "main.ts": source })).events).ending.error;
  const pastes = [
    message,
    `12:00:01 [error] Uncaught ${name}: ${message}\r\n    at async run (file:///app/agent.js:9:3)`,
    JSON.stringify({ error: message }),
    message.replaceAll(" ", "\n  "),
    fullWidth(message),
  ];
  expect(pastes.map(pastedError)).toEqual(pastes.map(() => id));
});

// A bare KeyError could come from any Python program.
test.each(IDS.filter((id) => id !== "unknown-route"))("Python's message for %s is known", (id) => {
  const { raised, logged } = inPython("errors", id);
  const message = raised ?? logged;
  expect(pastedError(message ?? "")).toBe(message && id);
});

test.each([
  ['Invalid update for channel "订单" with values [{"id":', "concurrent-update"],
  ["Found edge ending at unknown node `my node`", "unknown-node"],
  ['Need to add a node named "x" first', "unknown-node"],
  ["Node `my node` is not reachable.", "unreachable-node"],
  ["recursion limit", undefined],
  ["checkpointer", undefined],
  ["TypeError: items.map is not a function", undefined],
])("%s leads to %s", (query, id) => {
  expect(pastedError(query)).toBe(id);
});
