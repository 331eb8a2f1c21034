import type { ClientDirective } from "astro";
import { afterLoad } from "./after-load.ts";

declare module "astro" {
  interface AstroClientDirectives {
    "client:afterload"?: boolean;
  }
}

const directive: ClientDirective = async (load) => {
  await afterLoad();
  const hydrate = await load();
  await hydrate();
};

export default directive;
