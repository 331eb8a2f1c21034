import { READY } from "../../engine/sandbox/messages.ts";
import { FRAME_DOCUMENT, type FromFrame, type ToFrame } from "./frame-document.ts";

const PING_EVERY_MS = 500;
/** Counted in pings, not in time, so that a page that was itself held up blames nobody. */
const PINGS_BEFORE_GIVING_UP = 10;

export interface SandboxWorker {
  readonly port: MessagePort;
  kill(): void;
}

/** A frame with no origin and no network, whose workers run the engine. */
export class Sandbox {
  /** Aborted once the frame has died, as it does when a program runs out of memory. */
  readonly alive: AbortSignal;
  readonly #life = new AbortController();
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly #starting = new Map<number, () => void>();
  readonly #handOver: (engine: ArrayBuffer) => Promise<void>;
  #heartbeat?: ReturnType<typeof setInterval>;
  #unansweredPings = 0;
  #lastWorker = 0;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.alive = this.#life.signal;
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromFrame>) => {
      if (data === "pong") this.#unansweredPings = 0;
      else this.#starting.get(data.failed)?.();
    };

    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME_DOCUMENT;
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    this.#handOver = (engine) =>
      loaded.then(() => frame.contentWindow?.postMessage(engine, "*", [port2]));
    document.body.append(frame);
  }

  /** Gives the frame the script of its workers. Only the first call counts. */
  supply(engine: ArrayBuffer): void {
    if (this.#heartbeat !== undefined) return;
    this.#heartbeat = setInterval(() => this.#ping(), PING_EVERY_MS);
    void this.#handOver(engine);
  }

  /** Resolves once a new worker has loaded the engine and warmed it. */
  spawn(supplies?: object): Promise<SandboxWorker> {
    const id = ++this.#lastWorker;
    const { port1: port, port2 } = new MessageChannel();
    const kill = (): void => {
      port.close();
      this.#send({ kill: id });
    };
    this.#send({ spawn: id }, [port2]);
    if (supplies) port.postMessage(supplies);
    return new Promise<SandboxWorker>((resolve, reject) => {
      this.#starting.set(id, () => {
        kill();
        reject(new Error("The sandbox's worker did not start."));
      });
      port.onmessage = ({ data }) => data === READY && resolve({ port, kill });
    }).finally(() => this.#starting.delete(id));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#frame.remove();
    this.#life.abort();
    this.#starting.forEach((fail) => fail());
  }

  #send(message: ToFrame, transfer: Transferable[] = []): void {
    this.#port.postMessage(message, transfer);
  }

  #ping(): void {
    if (++this.#unansweredPings <= PINGS_BEFORE_GIVING_UP) this.#send("ping");
    else this.close();
  }
}
