/** Import this before any transformed code runs. */
import { FRAME_CLASS } from "./frame-name.ts";
import { AsyncFrame } from "./frame.ts";
import { bindContext } from "./storage.ts";

Object.defineProperty(globalThis, FRAME_CLASS, { value: AsyncFrame });

// `catch`, `finally` and the combinators all go through `then`.
const then = Promise.prototype.then;
Promise.prototype.then = function (this: Promise<unknown>, fulfilled, rejected) {
  return then.call(this, bindContext(fulfilled), bindContext(rejected));
} as typeof then;

for (const name of ["setTimeout", "setInterval", "setImmediate", "queueMicrotask"]) {
  const schedule: unknown = Reflect.get(globalThis, name);
  if (typeof schedule !== "function") continue;
  // A proxy keeps the function's own properties, such as the one that `util.promisify` looks for.
  const bound = new Proxy(schedule, {
    apply: (_, __, [callback, ...rest]) => schedule(bindContext(callback), ...rest),
  });
  Reflect.set(globalThis, name, bound);
}
