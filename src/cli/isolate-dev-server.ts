import type { AstroIntegration } from "astro";
import { ISOLATION_HEADERS } from "./isolation-headers.ts";

/** Puts the isolation headers on every reply. Vite leaves `server.headers` off its 304s. */
export function isolateDevServer(): AstroIntegration {
  return {
    name: "isolate-dev-server",
    hooks: {
      "astro:server:setup": ({ server }) => {
        // Ahead of every middleware: Astro puts some of its own first.
        server.httpServer?.prependListener("request", (_request, response) => {
          response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
        });
      },
    },
  };
}
