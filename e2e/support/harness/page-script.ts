import { createBuiltinRuntime } from "../../../src/runtime/builtin/index.ts";
import { runToEnd } from "../../../src/runtime/run-to-end.ts";

const runtime = createBuiltinRuntime();

Object.assign(window, { harness: { runtime, runToEnd } });
