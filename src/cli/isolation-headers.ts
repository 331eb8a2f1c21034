/** These make a page cross-origin isolated, which WebContainer and `SharedArrayBuffer` need. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
