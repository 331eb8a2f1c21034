/** By file. Empty in a site that was built without the wheels. */
export const ASSET_URLS = import.meta.glob<string>("../../../.generated/python/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The build's own count, since a host may leave out Content-Length, or give a re-encoded file's. */
export const [TOTAL_BYTES = Infinity] = Object.values(
  import.meta.glob<number>("../../../.generated/python/total-bytes.json", {
    import: "default",
    eager: true,
  }),
);

export const HAS_PYTHON = Object.keys(ASSET_URLS).length > 0;
