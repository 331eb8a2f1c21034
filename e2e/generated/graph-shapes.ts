import * as fc from "fast-check";

const sometimes = (inTen: number) => fc.noBias(fc.nat(9)).map((roll) => roll < inTen);
const delay = fc.option(fc.nat(5), { freq: 2, nil: undefined });

/** What one node does, in this order. */
const work = fc.record({
  before: delay,
  asks: fc.noBias(fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2)),
  after: delay,
  tells: sometimes(2),
  ends: fc
    .noBias(fc.nat(39))
    .map((roll) => ["throws", "overwrites", "overwrites", "is silent", "is silent"][roll]),
  adds: fc.nat(9),
});

const kind = (name: string, fields: object) =>
  fc.record({ kind: fc.constant(name), work, ...fields });

/** A part of a graph with one way in and one way out. Parts nest. */
function part(depth: number): fc.Arbitrary<object> {
  const node = kind("node", {});
  if (depth === 0) return node;
  const inner = part(depth - 1);
  const parts = fc.array(inner, { minLength: 2, maxLength: 3 });
  return fc.oneof(
    node,
    kind("chain", { parts }),
    kind("branch", { parts, mapped: fc.boolean() }),
    kind("command", { parts }),
    kind("loop", { inner, rounds: fc.integer({ min: 2, max: 3 }) }),
    kind("join", { parts, by: fc.constantFrom("list", "edges", "defer") }),
    kind("send", { worker: work, count: fc.nat(3), by: fc.constantFrom("router", "command") }),
    kind("subgraph", { inner, as: fc.constantFrom("node", "call", "escalating") }),
  );
}

export const graphShapes = fc.noBias(
  fc.record({
    parts: fc.tuple(part(3), part(1)),
    streams: sometimes(8),
    checkpoints: sometimes(8),
    durability: fc.constantFrom("async", "sync", "exit"),
    recursionLimit: fc.constantFrom(6, 40, 40, 40, 40),
  }),
);
