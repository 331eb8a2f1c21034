import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkerPool } from "./worker-pool.ts";

const frames = vi.hoisted(() => []);

vi.mock("./sandbox.ts", () => ({
  Sandbox: class {
    life = new AbortController();
    alive = this.life.signal;
    started = 0;
    constructor() {
      frames.push(this);
    }
    supply() {}
    spawn() {
      const name = `${frames.length}.${++this.started}`;
      return new Promise((resolve, reject) => {
        setTimeout(() => resolve({ name }), 300);
        this.alive.addEventListener("abort", reject);
      });
    }
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  frames.length = 0;
});
afterEach(() => vi.useRealTimers());

async function usedPool() {
  const pool = new WorkerPool(async () => ({}), { afterMs: 100, spares: 2 });
  pool.fill();
  pool.fill();
  await vi.runAllTimersAsync();
  expect(frames[0].started).toBe(1);
  await pool.take();
  return pool;
}

test("one worker waits at first, and after a Run two are started in turn", async () => {
  const pool = await usedPool();
  await vi.advanceTimersByTimeAsync(200);
  expect(frames[0].started).toBe(2);
  await vi.runAllTimersAsync();
  expect(frames[0].started).toBe(3);
  expect([await pool.take(), await pool.take()]).toMatchObject([{ name: "1.2" }, { name: "1.3" }]);
});

test("no worker of a frame that died is handed out", async () => {
  const pool = await usedPool();
  await vi.runAllTimersAsync();
  frames[0].life.abort();
  const taken = pool.take();
  await vi.runAllTimersAsync();
  expect((await taken).name).toBe("2.1");
});

test("a Run that waits for a spare gets a new worker if the frame dies", async () => {
  const pool = await usedPool();
  await vi.advanceTimersByTimeAsync(200);
  const taken = pool.take();
  frames[0].life.abort();
  await vi.runAllTimersAsync();
  expect((await taken).name).toBe("2.1");
});
