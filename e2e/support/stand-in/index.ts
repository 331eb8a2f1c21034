import type { BrowserContext } from "@playwright/test";
import { WEBCONTAINER_ORIGIN } from "../../../src/layouts/content-policy.ts";
import { test as base, expect } from "../../fixtures.ts";
import { Host, type Faults } from "./host.ts";
import { serve } from "./server.ts";

/** A host on loopback that the real `@webcontainer/api` client boots in place of StackBlitz's. */
export interface StandIn {
  /** The container's working directory, on disk. Each boot empties it. */
  readonly folder: string;
  readonly origin: string;
  /** How many boots were asked for. */
  readonly boots: number;
  /** Set these before the page boots. The documented faults are always on. */
  readonly faults: Faults;
  /** The container stops answering, and its processes end without a word. */
  die(): void;
  /** Calls the listeners that the page gave to `on(name)`. */
  emit(name: string, ...args: unknown[]): void;
}

/** Where a page's policy allows the hosted runtime, it allows the stand-in in its place. */
async function allowInPolicy(context: BrowserContext, site: string, origin: string) {
  const isPage = (url: URL) => url.origin === site && /(\/|\.html)$/.test(url.pathname);
  // A page that a route has rewritten no longer counts as coming from loopback, where the stand-in is.
  await context.grantPermissions(["local-network-access"]);
  await context.route(isPage, async (route) => {
    const response = await route.fetch({ maxRedirects: 0 });
    const body = (await response.text()).replace(`${WEBCONTAINER_ORIGIN};`, `${origin};`);
    await route.fulfill({ response, body });
  });
}

export const test = base.extend<{ standIn: StandIn }>({
  // Automatic, so that no test made with this `test` can boot the hosted runtime.
  standIn: [
    async ({ context, baseURL }, use) => {
      const host = new Host();
      const { origin, token, close } = await serve(host);
      await context.addInitScript(
        ({ origin, token }) => {
          if (location.origin === origin) Object.assign(globalThis, { standInToken: token });
          else Object.assign(globalThis, { WEBCONTAINER_API_IFRAME_URL: origin });
        },
        { origin, token },
      );
      await allowInPolicy(context, baseURL, origin);
      await use({
        folder: host.folder,
        origin,
        get boots() {
          return host.boots;
        },
        faults: host.faults,
        die: () => host.die(),
        emit: (name, ...args) => host.emit(name, ...args),
      });
      close();
      await host.remove();
    },
    { auto: true },
  ],
});

export { expect };
