import {
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  task,
} from "@langchain/langgraph";

// A fictional box office. Holding a seat twice fails.
const held = new Set<string>();

const holdSeat = task("hold_seat", async (seat: string) => {
  if (held.has(seat)) return `${seat} is taken`;
  held.add(seat);
  return `${seat} is yours`;
});

export const releaseSeat = task("release_seat", async (seat: string) => {
  held.delete(seat);
});

export const graph = entrypoint(
  { name: "booking", checkpointer: new MemorySaver() },
  async (seats: string[]) => {
    const holds = await Promise.all(seats.map((seat) => holdSeat(seat)));
    const answer = interrupt(holds);
    if (answer === "yes") return holds;
    for (const seat of seats) {
      if (holds.includes(`${seat} is yours`)) await releaseSeat(seat);
    }
    return [];
  },
);

const config = { configurable: { thread_id: "tonight" } };
await graph.invoke(["A1", "A2"], config);
console.log(await graph.invoke(new Command({ resume: "yes" }), config));
