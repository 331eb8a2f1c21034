import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { ISOLATION_HEADERS } from "./src/cli/isolation-headers.ts";

export default defineConfig({
  integrations: [mdx(), preact()],
  trailingSlash: "always",
  server: { headers: ISOLATION_HEADERS, port: Number(process.env.PORT || 4321) },
  devToolbar: { enabled: false },
});
