/** The origin of the frame that `@webcontainer/api` adds to a page. It makes no other request. */
export const WEBCONTAINER_ORIGIN = "https://stackblitz.com";

/** A page's Content-Security-Policy. It goes in a meta tag, so it holds on any host. */
export function contentPolicy(offersWebContainer: boolean): string {
  return [
    "default-src 'self'",
    // The sandbox's frame inherits this policy, and needs all three additions.
    "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:",
    "style-src 'self' 'unsafe-inline'",
    // The editor's underlines are data, and a PNG is drawn from a blob.
    "img-src 'self' data: blob:",
    `frame-src 'self'${offersWebContainer ? ` ${WEBCONTAINER_ORIGIN}` : ""}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}
