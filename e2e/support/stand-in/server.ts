import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import type { Host } from "./host.ts";

const FRAME_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
};

let frame: Promise<string> | undefined;

async function frameDocument(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["e2e/support/stand-in/frame.ts"],
    bundle: true,
    write: false,
    format: "esm",
  });
  return `<!doctype html><script type="module">${outputFiles[0].text}</script>`;
}

/** Serves the hidden frame, and to the holder of the token, the host's calls and events. */
export async function serve(host: Host) {
  const token = randomUUID();

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const [path] = String(request.url).split("?");
    if (path === "/headless") {
      host.boots += 1;
      const body = host.faults.bootHangs ? "" : await (frame ??= frameDocument());
      return response.writeHead(200, FRAME_HEADERS).end(body);
    }
    if (request.headers.authorization !== token) return response.writeHead(403).end();
    if (path === "/events") {
      response.writeHead(200, { "Content-Type": "application/x-ndjson" }).flushHeaders();
      return host.connect((event) => response.write(`${JSON.stringify(event)}\n`));
    }
    const [method, ...args] = (await json(request)) as [string, ...unknown[]];
    if (host.dead) return;
    try {
      response.end(JSON.stringify({ value: host.calls[method](...args) }));
    } catch (error) {
      response.end(JSON.stringify({ error: (error as Error).message }));
    }
  }

  const server = createServer((request, response) => {
    // A page that closes cuts its requests short.
    answer(request, response).catch(() => response.destroy());
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    close: () => server.close().closeAllConnections(),
  };
}
