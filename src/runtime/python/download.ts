import type { Engine } from "../builtin/worker-pool.ts";
import { ASSET_URLS } from "./asset-urls.ts";
import { ASSETS, type Asset } from "./messages.ts";

async function request(asset: Asset, signal: AbortSignal): Promise<Response> {
  const url = ASSET_URLS[`../../../.generated/python/python-${asset}.bin`];
  if (!url) throw new Error("This site was built without Python.");
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`Python's download was answered ${response.status}.`);
  return response;
}

/** `onProgress` gets the share that has arrived, from 0 to 1, where the host tells the sizes. */
export async function downloadPython(onProgress: (share: number) => void): Promise<Engine> {
  const download = new AbortController();
  try {
    const responses = await Promise.all(ASSETS.map((asset) => request(asset, download.signal)));
    const sizes = responses.map(({ headers }) => Number(headers.get("Content-Length")));
    const total = sizes.reduce((sum, size) => sum + size);
    let arrived = 0;
    const unpack = async ({ body }: Response): Promise<Blob> => {
      const counter = new TransformStream<BufferSource, BufferSource>({
        transform(chunk, controller) {
          arrived += chunk.byteLength;
          if (sizes.every(Boolean)) onProgress(Math.min(arrived / total, 1));
          controller.enqueue(chunk);
        },
      });
      const bytes = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      return new Response(bytes).blob();
    };
    const blobs = await Promise.all(responses.map(unpack));
    const named = Object.fromEntries(ASSETS.map((asset, index) => [asset, blobs[index]]));
    const { worker, ...supplies } = named as Record<Asset, Blob>;
    onProgress(1);
    return { script: await worker.arrayBuffer(), supplies };
  } finally {
    // After one failure, the other files are of no use.
    download.abort();
  }
}
