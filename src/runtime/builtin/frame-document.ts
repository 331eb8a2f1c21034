// `connect-src` alone would leave `importScripts` and `import()` open to the network.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; connect-src 'none'";

export type ToFrame = { readonly spawn: number } | { readonly kill: number } | "ping";
export type FromFrame = { readonly failed: number } | "pong";

/** The sandbox's whole page. It is handed the engine and a port, and starts and ends workers. */
export const FRAME_DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data: engine, ports: [page] }) => {
  if (source !== parent) return;
  onmessage = null;
  const url = URL.createObjectURL(new Blob([engine], { type: "text/javascript" }));
  const workers = new Map();
  page.onmessage = ({ data, ports }) => {
    if (data === "ping") return page.postMessage("pong");
    if ("kill" in data) {
      workers.get(data.kill)?.terminate();
      return workers.delete(data.kill);
    }
    const worker = new Worker(url);
    worker.onerror = () => page.postMessage({ failed: data.spawn });
    worker.postMessage(null, ports);
    workers.set(data.spawn, worker);
  };
};
</script>`;
