import { test as base, expect } from "@playwright/test";
import { leavesLoopback } from "./support/leaves-loopback.ts";
import { watchViolations } from "./support/policy-violations.ts";

interface Guards {
  /** URLs outside this machine that were asked for. Each fails the test; `launchOptions` lets none out. */
  outsideRequests: string[];
  /** Uncaught errors of the site's own scripts. Each fails the test. */
  siteErrors: string[];
  /** What a page's Content-Security-Policy refused. Each fails the test. */
  policyViolations: string[];
}

export const test = base.extend<Guards>({
  outsideRequests: [
    async ({ context }, use) => {
      const urls: string[] = [];
      const note = (request: { url(): string }): void => {
        if (leavesLoopback(request.url())) urls.push(request.url());
      };
      context.on("request", note);
      context.on("page", (page) => page.on("websocket", note));
      await use(urls);
      expect(urls, "requests that left loopback").toEqual([]);
    },
    { auto: true },
  ],

  siteErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (event) => {
        // A learner's program may throw. It runs from blob: and srcdoc, never from the server.
        if (!event.location().url.startsWith("http")) return;
        errors.push(event.error().stack || event.error().message);
      });
      await use(errors);
      expect(errors, "uncaught errors in the site's page").toEqual([]);
    },
    { auto: true },
  ],

  policyViolations: [
    async ({ context }, use) => {
      const violations = await watchViolations(context);
      await use(violations);
      expect(violations, "violations of a Content-Security-Policy").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
