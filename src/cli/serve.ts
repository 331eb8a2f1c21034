import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { readSettings } from "./build-settings.ts";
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

/** Serves a built site, to this machine alone unless `host` says otherwise. */
export async function serve(options: ServeOptions): Promise<Site> {
  const { folder, port, host = "127.0.0.1", base } = options;
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. Run "npm run build" first.`);
  const server = createServer(staticSite(folder, base)).listen(port, host);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Stop what uses it, or set PORT to another.`, {
      cause,
    });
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

function parsePort(setting: string): number {
  if (/^\s*\d+\s*$/.test(setting) && Number(setting) <= 65535) return Number(setting);
  throw new Error(`PORT must be a number from 0 to 65535, but it is "${setting}".`);
}

if (import.meta.main) {
  try {
    const { base } = readSettings();
    const site = await serve({
      base,
      folder: path.resolve(process.argv[2] ?? "dist"),
      port: parsePort(process.env.PORT || "4321"),
      host: process.env.SUPERSTEP_HOST || undefined,
    });
    console.log(`Superstep is running at ${site.url}${base}`);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
