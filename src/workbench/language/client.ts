import type { Answers, Question, Topic, WorkerReply, WorkerRequest } from "./protocol.ts";

/** The page's end of the worker. It sends one question at a time, so stale ones can be skipped. */
export class LanguageClient {
  readonly #worker: Worker;
  readonly #latest = new Map<Topic, Question>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  /** Resolves to whether the service came up. */
  async start(typingsUrl: string): Promise<boolean> {
    return (await this.#send({ typingsUrl })).error === undefined;
  }

  /** Has no answer if a newer question on the topic came first, or the compiler threw. */
  ask<T extends Topic>(topic: T, question: Question): Promise<Answers[T] | undefined> {
    this.#latest.set(topic, question);
    const answer = this.#queue.then(async () => {
      if (this.#latest.get(topic) !== question) return undefined;
      return (await this.#send({ topic, question })).answer as Answers[T] | undefined;
    });
    this.#queue = answer;
    return answer;
  }

  #send(request: WorkerRequest): Promise<WorkerReply> {
    return new Promise((resolve) => {
      this.#worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => resolve(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        resolve({ error: event.message ?? event.type });
      };
      this.#worker.postMessage(request);
    });
  }
}
