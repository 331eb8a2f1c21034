import { hasUnsavedWork } from "../../learner/unsaved.ts";
import { afterLoad } from "../../workbench/after-load.ts";
import { ROOT } from "../routes.ts";
import { watchForMissingFiles } from "./missing-files.ts";
import { isPresentation } from "./presentation.ts";
import { serviceWorkers } from "./service-workers.ts";

/** "Later" holds for the tab, not only for the page. */
const PUT_OFF_KEY = "superstep:v1:release-put-off";

function putOff(): void {
  try {
    sessionStorage.setItem(PUT_OFF_KEY, "yes");
  } catch {
    // With storage blocked, the next page asks again.
  }
}

function wasPutOff(): boolean {
  try {
    return sessionStorage.getItem(PUT_OFF_KEY) !== null;
  } catch {
    return false;
  }
}

/** This comes with the page, as it is needed just when the page's other scripts can no longer be had. */
export function connectNotice(notice: HTMLElement): void {
  if (isPresentation(location.pathname, ROOT)) return;
  const reasons = { unsaved: false, missing: false, release: false };
  let takeRelease: (() => Promise<void>) | undefined;
  let dismissed = wasPutOff();

  const show = (change: Partial<typeof reasons>): void => {
    Object.assign(reasons, change);
    const [reason] = Object.entries(reasons).find(([, holds]) => holds) ?? [];
    for (const part of notice.querySelectorAll<HTMLElement>("[data-reason]")) {
      part.hidden = !reason || !part.dataset.reason?.includes(reason);
    }
  };

  notice.querySelector("[data-reload]")?.addEventListener("click", async () => {
    if (!reasons.unsaved && hasUnsavedWork()) return show({ unsaved: true });
    await takeRelease?.();
    location.reload();
  });
  notice.querySelector("[data-later]")?.addEventListener("click", () => {
    if (reasons.release) putOff();
    dismissed ||= reasons.release;
    show({ unsaved: false, missing: false, release: false });
  });
  watchForMissingFiles(() => show({ missing: true }));

  // Only a page with a stored copy behind it fetches the code that watches for releases.
  const watch = (): void =>
    void afterLoad()
      .then(() => import("./watch-releases.ts"))
      .then(async ({ watchReleases }) => {
        takeRelease ??= await watchReleases((offered) => show({ release: offered && !dismissed }));
      })
      .catch((error) => console.warn("This page will not offer new releases.", error));
  const workers = serviceWorkers();
  workers?.addEventListener("controllerchange", () => takeRelease || watch());
  if (workers?.controller) watch();
}
