import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { RequestListener, ServerResponse } from "node:http";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { ISOLATION_HEADERS } from "./isolation-headers.ts";

/** Astro puts a hash of the content in the name of every file here. */
export const HASHED_ASSETS = "/_astro/";
export const KEEP_FOR_GOOD = "public, max-age=31536000, immutable";

/** Answers requests from a built site's folder, as a static host should. */
export function staticSite(folder: string, base = "/"): RequestListener {
  const root = pathToFileURL(`${folder}/`);
  const files = sirv(folder, {
    // Look on disk for each request, so that a rebuild does not leave a stale list of files.
    dev: true,
    etag: true,
    gzip: true,
    extensions: [],
    setHeaders(response, pathname) {
      if (!pathname.startsWith(HASHED_ASSETS)) return;
      response.setHeader("Cache-Control", KEEP_FOR_GOOD);
    },
  });

  async function notFound(response: ServerResponse): Promise<void> {
    const page = await readFile(new URL("404.html", root)).catch(() => "Not found");
    response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" }).end(page);
  }

  return (request, response) => {
    // Set here, not through sirv, which leaves its headers off a 304.
    response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
    const address = `http://site${request.url}`;
    if (!URL.canParse(address)) return void notFound(response);
    const url = new URL(address);
    // Doubled slashes would make a redirect's target read as another host.
    const pathname = url.pathname.replace(/\/+/g, "/");
    if (!pathname.startsWith(base)) {
      if (pathname !== "/" && `${pathname}/` !== base) return void notFound(response);
      return void response.writeHead(302, { Location: base + url.search }).end();
    }

    const inSite = pathname.slice(base.length - 1);
    request.url = inSite.endsWith("/") ? `${inSite}index.html` : inSite;
    files(request, response, () => {
      if (!existsSync(new URL(`.${inSite}/index.html`, root))) return void notFound(response);
      // Temporary: a browser would hold a permanent one against whatever uses this port next.
      response.writeHead(302, { Location: `${pathname}/${url.search}` }).end();
    });
  };
}
