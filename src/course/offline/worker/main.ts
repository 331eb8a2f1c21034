import { registerRoute } from "workbox-routing";
import { isMessage, MESSAGE, type Command } from "../protocol.ts";
import { pathInSite } from "./addresses.ts";
import { download } from "./download.ts";
import { statusFor, takeOver, tidy } from "./releases.ts";
import { respondWithAsset, respondWithPage } from "./respond.ts";
import { ROOT, scope, STORE } from "./scope.ts";

// The lock keeps the active worker from deleting a file that this one has just found stored.
scope.addEventListener("install", (event) =>
  event.waitUntil(navigator.locks.request(STORE, () => download(event))),
);

scope.addEventListener("activate", (event) =>
  event.waitUntil(
    takeOver()
      .finally(() => scope.clients.claim())
      .then(() => tidy({ evenIfNoTabClosed: true })),
  ),
);

scope.addEventListener("message", (event) => {
  if (!isMessage(event.data)) return;
  const { command } = event.data as { command: Command };
  const answer = async (): Promise<void> => {
    if (command === "take-over") {
      await takeOver().catch(reportError);
      void scope.skipWaiting();
    }
    event.ports[0]?.postMessage({ ...MESSAGE, ...(await statusFor(event.source.id)) });
    // Nothing tells a worker that a tab has closed, but every page that opens sends a message.
    await tidy();
  };
  event.waitUntil(answer());
});

registerRoute(
  ({ url }) => pathInSite(url, ROOT) !== undefined,
  ({ url, request, event }) => {
    const path = pathInSite(url, ROOT) ?? "";
    if (request.mode === "navigate") return respondWithPage(request, path);
    return respondWithAsset(request, path, (event as { clientId: string }).clientId);
  },
);
