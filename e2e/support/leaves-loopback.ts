const IN_BROWSER_SCHEMES = new Set(["about:", "blob:", "data:"]);
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Whether a request for this URL would go to another machine. */
export function leavesLoopback(address: string | URL): boolean {
  const { protocol, hostname } = new URL(address);
  return !IN_BROWSER_SCHEMES.has(protocol) && !LOOPBACK_HOST.test(hostname);
}
