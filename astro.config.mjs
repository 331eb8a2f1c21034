import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";

export default defineConfig({
  integrations: [mdx(), preact()],
  trailingSlash: "always",
  devToolbar: { enabled: false },
});
