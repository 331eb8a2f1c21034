import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { readSettings } from "../../src/cli/build-settings.ts";
import { staticSite } from "../../src/cli/static-site.ts";

/** A host of the test's own that sets no isolation headers, can change release and can be stopped. */
export async function startHost(folder = "dist") {
  const { base } = readSettings();
  const server = createServer((request, response) => {
    const path = request.url.slice(base.length);
    host.asked.push(path);
    if (host.drops?.(path)) return void response.destroy();
    response.setHeaders = () => response;
    staticSite(host.folder, base)(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = {
    root: `http://127.0.0.1:${server.address().port}${base}`,
    folder: resolve(folder),
    /** The paths asked for, below the root. */
    asked: [],
    /** Says which requests lose their connection. */
    drops: undefined,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
