import type { BrowserContext } from "@playwright/test";

/** Fills a list with what any page's Content-Security-Policy refuses, as "directive address". */
export async function watchViolations(context: BrowserContext): Promise<string[]> {
  const violations: string[] = [];
  await context.exposeFunction("reportViolation", (text: string) => void violations.push(text));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
      globalThis.reportViolation(`${effectiveDirective} ${blockedURI}`),
    ),
  );
  return violations;
}
