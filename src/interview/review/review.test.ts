import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NO_HISTORY } from "../../learner/review/history.ts";
import { intervalText } from "./interval-text.ts";
import { queueOf } from "./queue.ts";
import { readinessOf } from "./topic-readiness.ts";

beforeEach(() => void vi.stubEnv("TZ", "Asia/Shanghai"));
afterEach(() => vi.unstubAllEnvs());

const local = (time) => new Date(`2026-05-${time}`).getTime();
const rated = (at, due, grade = "good") => ({
  ratings: [{ at: local(at), grade, due: local(due) }],
  broughtBackAt: 0,
});
const entry = (id, history = NO_HISTORY, fields = {}) => ({
  card: { id, level: 1, topic: "send", ...fields },
  history,
});
const idsOf = ({ entries }) => entries.map(({ card }) => card.id);

test("the queue runs: brought back, longest overdue, new by level, then due in minutes", () => {
  const all = [
    entry("soon", rated("10T11:59", "10T12:09")),
    entry("harder", NO_HISTORY, { level: 2 }),
    entry("easier"),
    entry("due", rated("01T09:00", "10T00:00")),
    entry("overdue", rated("01T09:00", "03T00:00")),
    entry("later", rated("01T09:00", "12T00:00")),
    entry("back", { ...rated("01T09:00", "20T00:00"), broughtBackAt: local("09T09:00") }),
  ];
  const queue = queueOf(all, local("10T12:00"));
  expect(idsOf(queue)).toEqual(["back", "overdue", "due", "easier", "harder", "soon"]);
  expect(queue).toMatchObject({ fresh: 2, heldBack: 0, started: 1, nextDue: local("12T00:00") });
});

test("the day's new cards, and tomorrow's reviews, wait for local midnight", () => {
  const all = [entry("a", rated("10T07:00", "11T00:00")), entry("b"), entry("c"), entry("d")];
  expect(idsOf(queueOf(all, local("10T23:59"), 2))).toEqual(["b"]);
  expect(queueOf(all, local("10T23:59"), 0)).toMatchObject({ entries: [], heldBack: 3 });
  expect(idsOf(queueOf(all, local("11T00:00"), 2))).toEqual(["a", "b", "c"]);
});

test("readiness names each shaky question's lesson once", () => {
  const lesson = (name) => ({ lesson: { title: name, href: `/${name}/` } });
  const all = [
    entry("known", rated("09T09:00", "20T00:00"), lesson("a")),
    entry("fallen-due", rated("01T09:00", "03T00:00"), lesson("a")),
    entry("new", NO_HISTORY, lesson("a")),
    entry("hard", rated("09T09:00", "20T00:00", "hard"), lesson("b")),
    entry("back", { ...NO_HISTORY, broughtBackAt: 1 }, lesson("b")),
    entry("no-lesson", rated("09T09:00", "09T09:01", "again")),
    entry("elsewhere", rated("09T09:00", "09T09:01", "again"), { topic: "loops", ...lesson("c") }),
  ];
  expect(readinessOf(all, "send", local("10T12:00"))).toEqual({
    standings: ["known", "open", "open", "shaky", "shaky", "shaky"],
    revisit: [{ title: "b", href: "/b/" }],
  });
});

test("an interval is worded in minutes or days", () => {
  const intervals = [330_000, 86_400_000, 8 * 86_400_000];
  expect(intervals.map((each) => intervalText(each, "en"))).toEqual(["6 min", "1 day", "8 days"]);
  expect(intervals.map((each) => intervalText(each, "zh"))).toEqual(["6 分钟", "1 天", "8 天"]);
});
