import { expect, test } from "vitest";
import { pathOf, printed, traceLesson } from "../../../trace-lesson.ts";

test("a key that the update leaves out keeps its value", async () => {
  const step = (await traceLesson("state-node-edge/main")).runs[0]?.steps[1];
  expect(step?.tasks[0]?.update).not.toHaveProperty("order_id");
  expect(step?.after).toMatchObject({ order_id: "A123" });
});

test("adding X999 to the orders changes its path", async () => {
  const { runs } = await traceLesson("state-node-edge/main", {
    edits: [['["A123", "shipped"]', '$&, ["X999", "delayed"]']],
  });
  expect(pathOf(runs[1])).toBe("lookup_order > compose_answer");
});

test("a fixed edge answers a missing order with undefined", async () => {
  const trace = await traceLesson("state-node-edge/mistake");
  expect(trace.runs[0]?.steps[1]?.after).toMatchObject({ found: false });
  expect(printed(trace)).toEqual(["Order X999 is undefined."]);
});
