class Booking {
  guests = new Set(["Ada"]);
}

const loop: Record<string, unknown> = { name: "loop" };
loop.self = loop;

console.log("text", 1, -0, 2n, null, undefined, Symbol("tag"), [1, "two"]);
console.log("%s has %d items: %j", "cart", 2, { a: 1 });
console.log({ a: { b: { c: { d: 1 } } } }, new Map([["key", new Date(0)]]));
console.log(new Booking(), Booking, () => 1, /ab+/g, loop);
console.log(Array.from({ length: 30 }, (_, i) => i * i));
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.group("group");
console.log("two\nlines");
console.groupEnd();
console.table([{ node: "检索", visits: 2 }, { node: "check" }, 7]);
console.table(new Map([["a", { b: 1 }]]));
console.count();
console.log();
console.error("to stderr");
