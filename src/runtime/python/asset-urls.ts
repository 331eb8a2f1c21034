/** By file. Empty in a site that was built without the wheels. */
export const ASSET_URLS = import.meta.glob<string>("../../../.generated/python/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

export const HAS_PYTHON = Object.keys(ASSET_URLS).length > 0;
