// The hidden frame: speaks Comlink to the client, and passes each call on to the host.
import { Comlink } from "../../../node_modules/@webcontainer/api/dist/vendor/index.js";
import type { HostEvent } from "./host.ts";

const headers = { authorization: globalThis.standInToken };
const listeners = new Map<number, (event: HostEvent) => void>();
const never = new Promise<never>(() => {});
let lastCall: Promise<unknown> = Promise.resolve();

const toBytes = (latin1: string) => Uint8Array.from(latin1, (byte) => byte.charCodeAt(0));

/** One at a time, so that the host sees calls in the order they were made. */
async function call(...body: unknown[]) {
  const reply = lastCall
    .then(() => fetch("/call", { method: "POST", headers, body: JSON.stringify(body) }))
    .then((response) => response.json())
    .catch(() => never);
  lastCall = reply;
  const { value, error } = await reply;
  if (error) throw new Error(error);
  return value;
}

function listen(listener: (event: HostEvent) => void): number {
  listeners.set(listeners.size, listener);
  return listeners.size - 1;
}

async function relayEvents({ body }: Response) {
  let rest = "";
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) listeners.get(event.id)?.(event);
  }
}

const fs = {
  async readFile(path, encoding) {
    const content = await call("readFile", path, encoding ?? "latin1");
    return encoding ? content : toBytes(content);
  },
  writeFile: (path, data) => call("writeFile", path, typeof data === "string" ? data : [...data]),
  readdir: (path, options) => call("readdir", path, options),
  mkdir: (path, options) => call("mkdir", path, options),
  rm: (path, options) => call("rm", path, options),
  rename: (from, to) => call("rename", from, to),
  async watch(path, options, listener) {
    const id = listen(({ change }) => listener(...change));
    await call("watch", id, path, options);
    return Comlink.proxy({ close: () => call("unwatch", id) });
  },
};

async function run(command, _stdout, _stderr, onOutput) {
  const exit = Promise.withResolvers();
  const id = listen((event) => {
    if ("exit" in event) exit.resolve(event.exit);
    else if (event.chunks) for (const chunk of event.chunks) onOutput?.(toBytes(chunk));
    else onOutput?.(null);
  });
  await call("spawn", id, command);
  let typed = "";
  return Comlink.proxy({
    onExit: exit.promise,
    // Writes that arrive while an earlier call is under way reach the process as one.
    async write(text) {
      typed += text;
      await lastCall;
      const merged = typed;
      typed = "";
      if (merged) await call("write", id, merged);
    },
    resize: (size) => call("resize", id, size),
    kill: () => call("kill", id),
  });
}

async function build() {
  relayEvents(await fetch("/events", { headers })).catch(() => {});
  const info = await call("boot");
  return Comlink.proxy({
    fs: () => Comlink.proxy(fs),
    previewScript: () => undefined,
    runtimeInfo: () => info,
    loadFiles: (tree, { mountPoints }) =>
      call("mount", JSON.parse(new TextDecoder().decode(tree)), mountPoints ?? "."),
    run,
    on(name, listener) {
      const id = listen(({ args }) => listener(...args));
      return call("on", id, name).then(() => Comlink.proxy(() => call("off", id)));
    },
    teardown: () => call("teardown"),
  });
}

const { port1, port2 } = new MessageChannel();
Comlink.expose({ build }, port1);
parent.postMessage({ type: "init" }, "*", [port2]);
