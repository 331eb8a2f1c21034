// Gives each Node process in the stand-in the hosted runtime's documented faults.

// The store lasts only while the callback is on the stack, so any `await` loses it.
// https://github.com/stackblitz/webcontainer-core/issues/1169
class AsyncLocalStorage {
  #store;
  getStore() {
    return this.#store;
  }
  enterWith(store) {
    this.#store = store;
  }
  run(store, callback, ...args) {
    const outer = this.#store;
    this.#store = store;
    try {
      return callback(...args);
    } finally {
      this.#store = outer;
    }
  }
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }
  disable() {
    this.#store = undefined;
  }
}
Object.defineProperty(process.getBuiltinModule("node:async_hooks"), "AsyncLocalStorage", {
  value: AsyncLocalStorage,
});
process.getBuiltinModule("node:module").syncBuiltinESMExports();

// A kill is heard only when the event loop turns, so a busy process never ends.
// https://github.com/stackblitz/webcontainer-core/issues/1121
process.on("SIGTERM", process.kill.bind(process, process.pid, "SIGKILL"));

// Output goes to a terminal there, so Node colours it and writes it at once.
for (const stream of [process.stdout, process.stderr]) {
  const { getColorDepth, hasColors } = process.getBuiltinModule("node:tty").WriteStream.prototype;
  const [columns, rows] = [Number(process.env.COLUMNS), Number(process.env.LINES)];
  Object.assign(stream, { isTTY: true, columns, rows, getColorDepth, hasColors });
  stream._handle?.setBlocking(true);
}
