import { vi } from "vitest";
import type { Program } from "../../engine/program.ts";
import { CODE_CHOICE_KEY } from "../../learner/code-choice.ts";
import type { Listener, Runtime, RuntimeId } from "../../runtime/runtime.ts";
import type { RuntimeSettings } from "../../runtime/settings.ts";
import type {
  ContainerRuntime,
  ContainerStatus,
  FolderChange,
} from "../../runtime/webcontainer/container-runtime.ts";
import type { Example } from "../example.ts";
import { Bench } from "./bench.ts";

/** For tests: a runtime that notes what it is given, and sends only what the test tells it to. */
class ScriptedRuntime implements ContainerRuntime {
  readonly id: RuntimeId;
  readonly status = { kind: "idle" } as const;
  readonly started: Program[] = [];
  readonly written: Program[] = [];
  /** A change that has been made, and is reported at the next `settle`. */
  unreported?: FolderChange;
  emit: Listener = () => {};
  report: (status: ContainerStatus) => void = () => {};
  change: (change: FolderChange) => void = () => {};

  constructor(id: RuntimeId) {
    this.id = id;
  }

  warmUp = (): void => {};
  openShell = (): Promise<undefined> => Promise.resolve(undefined);
  onStatus: ContainerRuntime["onStatus"] = (listener) => ((this.report = listener), () => {});
  onFolderChange: ContainerRuntime["onFolderChange"] = (on) => ((this.change = on), () => {});
  write = (program: Program): Promise<void> => Promise.resolve(void this.written.push(program));

  settle(): Promise<void> {
    if (this.unreported) this.change(this.unreported);
    this.unreported = undefined;
    return Promise.resolve();
  }

  start: Runtime["start"] = (program, listener) => {
    let busy = true;
    this.started.push(program);
    const emit: Listener = (events) => {
      if (!busy) return;
      busy = events.at(-1)?.type !== "exit";
      listener(events);
    };
    this.emit = emit;
    const stop = (): void => emit([{ type: "exit", ending: { kind: "stopped" } }]);
    return { ready: false, request: () => {}, stop };
  };
}

interface Options {
  throwaway?: boolean;
  search?: string;
  stored?: Map<string, string>;
  settings?: Partial<RuntimeSettings>;
  /** Those of the examples "a" and "b" that came by link. */
  fromLink?: string[];
  /** Takes the place of those examples. */
  examples?: Example[];
  load?: () => Promise<ContainerRuntime>;
}

export interface ScriptedBench {
  bench: Bench;
  builtin: ScriptedRuntime;
  container: ScriptedRuntime;
  loads: () => number;
  disconnect: () => void;
}

/** A connected bench on a stubbed page. The caller uses fake timers, and unstubs the globals. */
export async function scriptedBench(options: Options = {}): Promise<ScriptedBench> {
  const { search = "", stored = new Map<string, string>(), settings, fromLink = [] } = options;
  vi.stubGlobal("location", { href: `http://localhost/${search}` });
  const dataset = { codeLanguage: stored.get(CODE_CHOICE_KEY) };
  vi.stubGlobal("document", { documentElement: { dataset } });
  vi.stubGlobal("history", { replaceState: () => {} });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
    removeItem: (key: string) => stored.delete(key),
  });
  const examples = ["a", "b"].map((name): Example => ({
    name,
    label: name,
    program: { "main.ts": name },
    recording: { events: [] } as unknown as Example["recording"],
    fromLink: fromLink.includes(name),
  }));
  const [builtin, container] = [
    new ScriptedRuntime("builtin"),
    new ScriptedRuntime("webcontainer"),
  ];
  const webcontainer = vi.fn(options.load ?? (() => Promise.resolve(container)));
  const bench = new Bench("test", options.examples ?? examples, {
    throwaway: options.throwaway,
    settings: { webcontainer: true, defaultRuntime: "builtin", ...settings },
    loaders: { builtin: () => Promise.resolve(builtin), webcontainer },
  });
  const disconnect = bench.connect();
  await vi.runAllTimersAsync();
  return { bench, builtin, container, disconnect, loads: () => webcontainer.mock.calls.length };
}
