/** A SpiderMonkey stack, which lists `function@place` and omits the error, as V8 would write it. */
export function inNodeStyle(error: object, stack: string): string {
  const frames = stack
    .split("\n")
    .filter(Boolean)
    .map((frame) => frame.replace(/^@/, "").replace(/^([^@:]+)@(.*)$/, "$1 ($2)"));
  return [Error.prototype.toString.call(error), ...frames].join("\n    at ");
}

/** Node's console prints an error as its stack, which in Firefox has neither name nor message. */
function installNodeStacks(): void {
  const { get, set } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
  // Only Firefox keeps `stack` on the prototype.
  if (!get) return;
  Object.defineProperty(Error.prototype, "stack", {
    get(this: Error): string {
      return inNodeStyle(this, get.call(this));
    },
    set,
  });

  const capture = Error.captureStackTrace;
  if (!capture) return;
  Error.captureStackTrace = function captureStackTrace(error, above = captureStackTrace): void {
    capture(error, above);
    Reflect.set(error, "stack", inNodeStyle(error, Reflect.get(error, "stack")));
  };
}

// On import, as zod takes its own reference to `captureStackTrace` when it loads.
installNodeStacks();
