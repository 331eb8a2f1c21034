import { NOT_FOUND_FILE } from "../protocol.ts";
import { findFile } from "./addresses.ts";
import { currentRelease, releasesFor } from "./releases.ts";
import { readFile } from "./store.ts";

/** Makes a page cross-origin isolated whatever the host sent. Its workers' scripts need the same. */
function isolated(response: Response, status = response.status): Response {
  // A redirect from the network is opaque, and cannot be copied.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status, headers });
}

export async function respondWithPage(request: Request, path: string): Promise<Response> {
  const release = await currentRelease();
  const file = findFile(path, [release]);
  if (file) return isolated((await readFile(file)) ?? (await fetch(request)));

  if (findFile(`${path}/`, [release])) {
    const url = new URL(request.url);
    url.pathname += "/";
    return Response.redirect(url);
  }
  // It may be a later release's page, or another site's below this one, so the answer is not changed.
  return fetch(request).catch(async () => {
    const notFound = findFile(NOT_FOUND_FILE, [release]);
    const page = notFound && (await readFile(notFound));
    return page ? isolated(page, 404) : Response.error();
  });
}

export async function respondWithAsset(
  request: Request,
  path: string,
  tab: string,
): Promise<Response> {
  const file = findFile(path, await releasesFor(tab));
  return file ? isolated((await readFile(file)) ?? (await fetch(request))) : fetch(request);
}
