import type { Engine } from "../builtin/worker-pool.ts";
import { ASSET_URLS, TOTAL_BYTES } from "./asset-urls.ts";
import { ASSETS, type Asset } from "./messages.ts";

async function fetchAsset(
  asset: Asset,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const url = ASSET_URLS[`../../../.generated/python/python-${asset}.bin`];
  if (!url) throw new Error("This site was built without Python.");
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`Python's download was answered ${status}.`);
  const counter = new TransformStream<BufferSource, BufferSource>({
    transform(chunk, controller) {
      onBytes(chunk.byteLength);
      controller.enqueue(chunk);
    },
  });
  // Gzip's checksum refuses a file that was cut short or changed.
  return new Response(
    body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}

/** `onProgress` gets the share of the bytes that has arrived, from 0 to 1. */
export async function downloadPython(onProgress: (share: number) => void): Promise<Engine> {
  const download = new AbortController();
  let arrived = 0;
  const count = (bytes: number): void => {
    if (!download.signal.aborted) onProgress((arrived += bytes) / TOTAL_BYTES);
  };
  count(0);
  try {
    const named = ASSETS.map(async (asset) => [
      asset,
      await fetchAsset(asset, download.signal, count),
    ]);
    const { worker, ...supplies } = Object.fromEntries(await Promise.all(named)) as Record<
      Asset,
      Blob
    >;
    return { script: await worker.arrayBuffer(), supplies };
  } finally {
    // After one failure, the other files are of no use.
    download.abort();
  }
}
