/** Import this first: the async context then wraps these timers, and the engine sees only them. */
import { EventLoop } from "./event-loop.ts";
import { installTimers } from "./timers.ts";

export const loop = new EventLoop();
export const cancelTimers = installTimers(loop);
