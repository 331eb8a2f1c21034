import { createBuiltinRuntime } from "../../../src/runtime/builtin/index.ts";
import { createPythonRuntime } from "../../../src/runtime/python/index.ts";
import { createContainerRuntime } from "../../../src/runtime/webcontainer/index.ts";

const runtimes = {
  builtin: createBuiltinRuntime(),
  webcontainer: createContainerRuntime(),
  python: createPythonRuntime({ onProgress() {}, onStart() {} }),
};
const container = runtimes.webcontainer;
const executions = [];

/** What the page has heard, in order: each status, each change to the folder, and each ending. */
const heard = [];
container.onStatus((status) => heard.push(status));
container.onFolderChange((change) => heard.push(change));

function start(runtime, program, id) {
  let events = [];
  let wake;
  const execution = runtimes[runtime].start(program, (batch) => {
    for (const event of batch) events.push(event);
    if (batch.at(-1)?.type === "exit") heard.push(batch.at(-1).ending);
    wake?.();
  });
  /** The events since the last call, once there are any. As text, to keep their keys' order. */
  const next = async () => {
    while (events.length === 0) await new Promise((resolve) => (wake = resolve));
    const json = JSON.stringify({ events, ready: execution.ready });
    events = [];
    return json;
  };
  executions[id] = { execution, next };
}

Object.assign(window, { harness: { container, heard, start, executions } });
