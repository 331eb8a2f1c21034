import { satteri } from "@astrojs/markdown-satteri";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { ISOLATION_HEADERS } from "./src/cli/isolation-headers.ts";
import { sandboxEngine } from "./src/engine/bundle/integration.ts";
import { chineseProse } from "./src/course/chinese-prose.ts";
import { CODE_THEME } from "./src/course/highlight.ts";

/** `client:afterload` hydrates an island once the page has loaded, so its script delays nothing. */
const afterLoadDirective = {
  name: "afterload-directive",
  hooks: {
    "astro:config:setup": ({ addClientDirective }) =>
      addClientDirective({
        name: "afterload",
        entrypoint: "./src/workbench/afterload-directive.ts",
      }),
  },
};

export default defineConfig({
  integrations: [mdx(), preact(), sandboxEngine(), afterLoadDirective],
  markdown: {
    processor: satteri({ mdastPlugins: [chineseProse] }),
    shikiConfig: { theme: CODE_THEME },
  },
  trailingSlash: "always",
  server: { headers: ISOLATION_HEADERS, port: Number(process.env.PORT || 4321) },
  devToolbar: { enabled: false },
});
