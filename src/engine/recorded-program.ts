import type { Ending, RecordedError } from "../trace/events.ts";
import { ValueTooLarge } from "./capture.ts";
import { locate, ProgramError, recordError } from "./errors.ts";
import { EventWriter } from "./event-writer.ts";
import { performRequest, type Exports } from "./perform-request.ts";
import { Recorder } from "./recorder/index.ts";
import type { Request } from "./request.ts";

/** What differs between the places a program runs in: a worker, Node or a container. */
export interface Host {
  /** The URL that the program's files have in stack traces, with its final slash. */
  readonly root: string;
  send(batch: string): void;
  /** Calls back soon, without keeping the program alive. */
  later(callback: () => void): void;
  /** Calls back once, when the program has nothing left to wait for. A new call replaces the last. */
  whenIdle(callback: () => void): void;
  /** The program or a request has ended, perhaps with timers still pending. */
  onExit(): void;
  inspect(value: unknown): string;
}

/** Records a program from its first line to its exit, then each request in the same way. */
export class RecordedProgram {
  readonly #host: Host;
  readonly #recorder: Recorder;
  #writer: EventWriter;
  #exports: Exports = {};
  /** The work under way. Without any, whatever the program still does goes unheard. */
  #work?: object;

  constructor(host: Host) {
    this.#host = host;
    this.#writer = new EventWriter(host.send, host.later);
    this.#recorder = new Recorder({
      emit: (event) => this.#work && this.#writer.emit(event),
      describe: (error) => this.#describe(error),
      caller: () => locate(new Error().stack, host.root),
      giveUp: (error) =>
        this.#end(
          error instanceof ValueTooLarge
            ? { kind: "limit", limit: "traceBytes" }
            : { kind: "broken", cause: "crash" },
        ),
    });
  }

  /** `load` evaluates the entry file. `exports` may be given early, to outlive a failure. */
  start(load: () => Promise<Exports>, exports: Exports = {}): void {
    this.#recorder.reset();
    this.#writer = new EventWriter(this.#host.send, this.#host.later);
    this.#exports = exports;
    this.#begin(async () => {
      this.#exports = await load();
    });
  }

  request(request: Request): void {
    this.#begin(() => performRequest(request, this.#recorder, this.#exports));
  }

  print(stream: "stdout" | "stderr", text: string): void {
    if (!this.#work) return;
    this.#recorder.printed(text);
    this.#writer.print(stream, text);
  }

  /** For an uncaught error or an unhandled rejection. */
  fail(error: unknown): void {
    this.#end({ kind: "failed", error: this.#describe(error) });
  }

  /** For `process.exit`. The process stays, to take requests, so a throw stops the caller. */
  halt(code: number): never {
    this.#exit(code);
    throw new Error("The program has exited.");
  }

  #exit(code: number): void {
    if (code === 0) return this.#end({ kind: "finished" });
    this.fail(new ProgramError(`The program exited with code ${code}.`, { code: "EXIT_CODE" }));
  }

  #begin(perform: () => Promise<void>): void {
    const work = (this.#work = { settled: false });
    perform().then(
      () => (work.settled = true),
      (error: unknown) => this.#work === work && this.fail(error),
    );
    this.#host.whenIdle(() => {
      if (this.#work !== work) return;
      if (work.settled) return this.#exit(Number(process.exitCode ?? 0));
      const message = "The program awaits a promise that nothing is left to settle.";
      this.fail(new ProgramError(message, { code: "UNSETTLED_AWAIT" }));
    });
  }

  #end(ending: Ending): void {
    if (!this.#work) return;
    this.#work = undefined;
    process.exitCode = undefined;
    this.#host.onExit();
    this.#writer.emit({ type: "exit", ending });
  }

  #describe(error: unknown): RecordedError {
    return recordError(error, this.#host.root, this.#host.inspect);
  }
}
