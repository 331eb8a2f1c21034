import {
  Command,
  entrypoint,
  getWriter,
  interrupt,
  MemorySaver,
  task,
} from "@langchain/langgraph";

const quote = task("quote", async (rooms: number) => {
  await new Promise((resolve) => setTimeout(resolve, 2));
  getWriter()?.(`quoting for ${rooms} rooms`);
  return rooms * 80;
});

const booking = entrypoint(
  { name: "booking", checkpointer: new MemorySaver() },
  async (rooms: number) => {
    const price = await quote(rooms);
    return { price, accepted: interrupt({ price }) };
  },
);

const config = { configurable: { thread_id: "inn" } };
for await (const note of await booking.stream(3, {
  ...config,
  streamMode: "custom",
})) {
  console.log(note);
}
console.log(await booking.invoke(new Command({ resume: true }), config));
