import { satteri } from "@astrojs/markdown-satteri";
import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { applySettings } from "./src/cli/apply-settings.ts";
import { readSettings } from "./src/cli/build-settings.ts";
import { codeSplitting } from "./src/cli/code-splitting.ts";
import { isolateDevServer } from "./src/cli/isolate-dev-server.ts";
import { ISOLATION_HEADERS } from "./src/cli/isolation-headers.ts";
import { sandboxEngine } from "./src/engine/bundle/integration.ts";
import { finishSite } from "./src/course/build/integration.ts";
import { chineseProse } from "./src/course/chinese-prose.ts";
import { CODE_THEME } from "./src/course/highlight.ts";
import { pythonAssets } from "./src/runtime/python/build/integration.ts";
import { languageAssets } from "./src/workbench/language/build/integration.ts";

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

const { site, base, runtime } = readSettings();

export default defineConfig({
  site,
  base,
  integrations: [
    mdx(),
    // Or Babel reads every module, with JSX or without.
    preact({ include: /\.[jt]sx$/ }),
    sandboxEngine(),
    pythonAssets(),
    languageAssets(),
    afterLoadDirective,
    isolateDevServer(),
    finishSite(site, base),
  ],
  vite: {
    plugins: [applySettings(runtime)],
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting } } } } },
  },
  markdown: {
    processor: satteri({ mdastPlugins: [chineseProse] }),
    shikiConfig: { theme: CODE_THEME },
  },
  // A page mostly waits for its programs to be recorded, each in a process of its own.
  build: { concurrency: 4 },
  trailingSlash: "always",
  server: { headers: ISOLATION_HEADERS, port: Number(process.env.PORT || 4321) },
  devToolbar: { enabled: false },
});
