import { ROOT } from "../routes.ts";

/** The files that a page fetches late, and that a release may rename or remove. */
const LATE_FILES = /^(_astro|pagefind)\/|\.json$/;

/** Calls back when the server answers that one of this page's files is gone. */
export function watchForMissingFiles(onMissing: () => void): void {
  const isLateFile = (address: string): boolean =>
    address.startsWith(location.origin + ROOT) &&
    LATE_FILES.test(new URL(address).pathname.slice(ROOT.length));

  if ("responseStatus" in PerformanceResourceTiming.prototype) {
    new PerformanceObserver((list) => {
      const entries = list.getEntries() as PerformanceResourceTiming[];
      if (entries.some((each) => each.responseStatus === 404 && isLateFile(each.name))) onMissing();
    }).observe({ type: "resource", buffered: true });
  } else {
    // Without statuses, only a failed import shows. Reloading would not help if the server is away.
    addEventListener("vite:preloadError", () => {
      fetch(ROOT, { method: "HEAD", cache: "no-store" }).then(onMissing, () => undefined);
    });
  }
}
