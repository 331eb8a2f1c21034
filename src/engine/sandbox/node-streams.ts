/**
 * Import this before the engine. Node calls a stream's `pull` from an async function, which takes
 * a microtask or two longer, and that decides whether a chunk is printed before the next node logs.
 */
globalThis.ReadableStream = new Proxy(ReadableStream, {
  construct(Stream, [source, ...rest], subclass) {
    if (typeof source?.pull !== "function") {
      return Reflect.construct(Stream, [source, ...rest], subclass);
    }
    const paced = {
      ...source,
      start: source.start?.bind(source),
      pull: async (controller: unknown) => source.pull(controller),
      cancel: async (reason: unknown) => source.cancel?.(reason),
    };
    return Reflect.construct(Stream, [paced, ...rest], subclass);
  },
});
