/** Import this before any transformed code runs. */
import { FRAME_CLASS } from "./frame-name.ts";
import { AsyncFrame } from "./frame.ts";
import { ambient, bindContext, popContext, pushContext } from "./storage.ts";

Object.defineProperty(globalThis, FRAME_CLASS, { value: AsyncFrame });

// `catch`, `finally` and the combinators all go through `then`.
const then = Promise.prototype.then;
Promise.prototype.then = function (this: Promise<unknown>, fulfilled, rejected) {
  return then.call(this, bindContext(fulfilled), bindContext(rejected));
} as typeof then;

// `return` resumes a generator a microtask later, so one on either side lends it the caller's context.
const generators = Object.getPrototypeOf(async function* () {}).prototype as AsyncGenerator;
const close = generators.return;
generators.return = function (this: AsyncGenerator, value) {
  const [{ context }, now] = [ambient, Promise.resolve()];
  let displaced = context;
  void then.call(now, () => void (displaced = pushContext(context)));
  const closing = close.call(this, value);
  void then.call(now, () => popContext(displaced));
  return closing;
};

for (const name of ["setTimeout", "setInterval", "setImmediate", "queueMicrotask"]) {
  const schedule: unknown = Reflect.get(globalThis, name);
  if (typeof schedule !== "function") continue;
  // A proxy keeps the function's own properties, such as the one that `util.promisify` looks for.
  const bound = new Proxy(schedule, {
    apply: (_, __, [callback, ...rest]) => schedule(bindContext(callback), ...rest),
  });
  Reflect.set(globalThis, name, bound);
}
