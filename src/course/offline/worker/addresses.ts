import type { Release, StoredFile } from "../protocol.ts";

/** An address as a path in the site, without its query; undefined for one that lies elsewhere. */
export function pathInSite(url: URL, root: URL): string | undefined {
  if (url.origin !== root.origin || !url.pathname.startsWith(root.pathname)) return undefined;
  const path = url.pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    // With a stray "%" it names no file, which is an answer too.
    return path;
  }
}

export function addressOf({ path }: StoredFile, root: URL): string {
  return root.href + path.split("/").map(encodeURIComponent).join("/");
}

/** The file in the first of the releases that has it. */
export function findFile(path: string, releases: readonly Release[]): StoredFile | undefined {
  return releases.flatMap(({ files }) => files.find((file) => file.path === path) ?? [])[0];
}

export function isPage({ path }: StoredFile): boolean {
  return /(^|\/|\.html)$/.test(path);
}
