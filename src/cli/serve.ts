import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import compression from "@polka/compression";
import { staticSite } from "./static-site.ts";

export interface ServeOptions {
  folder: string;
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** The path the site was built for, with both its slashes. */
  base?: string;
}

export interface Site {
  /** The origin, with no trailing slash. */
  url: string;
  close(): Promise<void>;
}

function refusal({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  const otherPort = "choose another with --port or PORT.";
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what uses it, or ${otherPort}`;
  if (code === "EACCES") return `Port ${port} is not open to this user: ${otherPort}`;
  return `Cannot listen on "${host}", which must be an address of this machine (${message}).`;
}

/** Serves a built site, to this machine alone unless `host` says otherwise. */
export async function serve(options: ServeOptions): Promise<Site> {
  const { folder, port, host = "127.0.0.1", base } = options;
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. Run "npm run build" first.`);
  const site = staticSite(folder, base);
  // The fastest level, since what the build has not compressed is compressed for each answer.
  const compress = compression({ level: 1 });
  const server = createServer((request, response) => {
    response.setHeader("Vary", "Accept-Encoding");
    compress(request, response, () => site(request, response));
  }).listen(port, host);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(refusal(cause, host, port), { cause });
  });
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
