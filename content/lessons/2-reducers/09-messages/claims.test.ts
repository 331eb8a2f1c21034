import { expect, test } from "vitest";
import { describePython } from "../../../../src/runtime/python/tests/support.ts";
import { finalState, printed, traceLesson } from "../../../trace-lesson.ts";

const history = ({ runs }) => runs[0].steps.map((step) => step.after.messages);
const ids = (messages) => messages.map(({ fields }) => fields.id);

test("the input gets ids, by which messages are edited, added and removed", async () => {
  const [input, redacted, answered, trimmed] = history(
    await traceLesson("messages/main"),
  );
  expect(input.map(({ role }) => role)).toEqual(["human", "ai", "human"]);
  expect(new Set(ids(input)).size).toBe(3);
  expect(input[2].fields.content).toContain("4111");
  expect(ids(redacted)).toEqual(ids(input));
  expect(redacted[2].fields.content).toBe("A123, card [card]");
  expect(answered).toHaveLength(4);
  expect(trimmed).toEqual(answered.slice(2));
});

test("an edit with no id leaves the card number for the model", async () => {
  const trace = await traceLesson("messages/main", {
    edits: [["{ id, content }", "{ content }"]],
  });
  const [, redacted] = history(trace);
  expect(redacted.slice(2).map(({ fields }) => fields.content)).toEqual([
    "A123, card 4111111111111111",
    "A123, card [card]",
  ]);
});

test("removing an unknown id throws", async () => {
  const { ending } = await traceLesson("messages/main", {
    edits: [["id: id as string", 'id: "nope"']],
  });
  expect(ending).toMatchObject({
    error: { message: expect.stringContaining("ID that doesn't exist") },
  });
});

test("REMOVE_ALL_MESSAGES empties the list", async () => {
  const trace = await traceLesson("messages/main", {
    edits: [
      ["MessagesValue,", "MessagesValue, REMOVE_ALL_MESSAGES,"],
      [": removals", ": [new RemoveMessage({ id: REMOVE_ALL_MESSAGES })]"],
    ],
  });
  expect(finalState(trace.runs[0])).toEqual({ messages: [] });
});

test("returning a shorter list changes nothing", async () => {
  const [, , answered, trimmed] = history(
    await traceLesson("messages/mistake"),
  );
  expect(trimmed).toHaveLength(4);
  expect(trimmed).toEqual(answered);
});

test("both models stream, and the state gets one whole reply", async () => {
  const trace = await traceLesson("messages/tokens");
  expect(printed(trace)).toEqual([
    'classify: "delivery"',
    'answer: "Order "',
    'answer: "A123 "',
    'answer: "has "',
    'answer: "shipped."',
  ]);
  expect(
    history(trace)
      .at(-1)
      .map(({ fields }) => fields.content),
  ).toEqual(["Where is A123?", "Order A123 has shipped."]);
});

describePython("in Python", () => {
  test("REMOVE_ALL_MESSAGES empties the list", async () => {
    const { runs } = await traceLesson("messages/main.py", {
      edits: [
        [/^/, "from langgraph.graph.message import REMOVE_ALL_MESSAGES\n"],
        ["id=m.id) for m in old", "id=REMOVE_ALL_MESSAGES)"],
      ],
    });
    expect(finalState(runs[0])).toEqual({ messages: [] });
  });
});
