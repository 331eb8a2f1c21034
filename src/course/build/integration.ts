import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { ContentError } from "../content-error.ts";
import { deadLinks, type Pages } from "./dead-links.ts";
import { writeOfflineRelease } from "./offline-release.ts";
import { precompress } from "./precompress.ts";
import { writeSearchIndex } from "./search-index.ts";
import { sitemap } from "./sitemap.ts";

/** A sitemap's addresses must be absolute, so a build with no public address uses `npm start`'s. */
const LOCAL_SITE = "http://127.0.0.1:4321";

function readPages(folder: string, base: string): Pages {
  return new Map(
    globSync("**/*.html", { cwd: folder })
      .sort()
      .map((file) => [
        base + file.replaceAll("\\", "/").replace(/index\.html$/, ""),
        readFileSync(join(folder, file), "utf8"),
      ]),
  );
}

/** The file that an author would edit to change a page. */
function sourceOf(page: string): string {
  const [, lang, section, name] = /\/(\w+)\/(\w+)\/([^/]+)\/$/.exec(page) ?? [];
  const folder = section === "learn" ? `lessons/*/[0-9][0-9]-${name}` : `${section}/${name}`;
  return globSync(`content/${folder}/${lang}.mdx`)[0] ?? page;
}

/** What needs the whole built site: the link check, the sitemap, the search index, the offline worker and gzip. */
export function finishSite(site: string | undefined, base = "/"): AstroIntegration {
  return {
    name: "finish-site",
    hooks: {
      "astro:build:done": async ({ dir }) => {
        const folder = fileURLToPath(dir);
        const pages = readPages(folder, base);
        const hasFile = (path: string): boolean =>
          path.startsWith(base) &&
          statSync(join(folder, path.slice(base.length)), { throwIfNoEntry: false })?.isFile() ===
            true;
        const [dead] = deadLinks(pages, hasFile);
        if (dead)
          throw new ContentError(sourceOf(dead.page), `the link "${dead.href}" leads nowhere`);

        const english = `${base}en/`;
        const routes = [...pages].flatMap(([page, html]) =>
          page.startsWith(english) && !html.includes('content="noindex"')
            ? page.slice(english.length)
            : [],
        );
        writeFileSync(
          join(folder, "sitemap.xml"),
          sitemap(new URL(base, site ?? LOCAL_SITE), routes),
        );
        await writeSearchIndex(folder);
        await writeOfflineRelease(folder);
        await precompress(folder);
      },
    },
  };
}
