import { messageSW } from "workbox-window/messageSW.js";
import { ROOT } from "../routes.ts";
import { MESSAGE, type Command, type Status } from "./protocol.ts";

/** This site's registration. `getRegistration` also finds that of a site higher up the same origin. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  return found && new URL(found.scope).pathname === ROOT ? found : undefined;
}

/** Commands go to the newest worker that has its files. With none, there is no answer. */
export async function send(
  registration: ServiceWorkerRegistration | undefined,
  command: Command,
): Promise<Status | undefined> {
  const worker = registration?.waiting ?? registration?.active;
  return worker ? messageSW(worker, { ...MESSAGE, command }) : undefined;
}

/** Waits for any download under way. False if it failed. */
export async function installed({ installing }: ServiceWorkerRegistration): Promise<boolean> {
  if (installing?.state === "installing" || installing?.state === "parsed") {
    await new Promise((resolve) =>
      installing.addEventListener(
        "statechange",
        () => installing.state === "installing" || resolve(0),
      ),
    );
  }
  return installing?.state !== "redundant";
}
