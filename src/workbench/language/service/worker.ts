import type { LanguageService, Typings, WorkerReply, WorkerRequest } from "../protocol.ts";
import { createService } from "./create-service.ts";

let service: LanguageService;

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  if ("topic" in request) return { answer: service[request.topic](request.question) };
  const response = await fetch(request.typingsUrl);
  service = createService((await response.json()) as Typings);
  return {};
}

addEventListener("message", async ({ data }: MessageEvent<WorkerRequest>) => {
  postMessage(await answer(data).catch((error: unknown) => ({ error: String(error) })));
});
