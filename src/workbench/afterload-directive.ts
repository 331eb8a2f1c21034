import type { ClientDirective } from "astro";
import { afterLoad } from "./after-load.ts";

declare module "astro" {
  interface AstroClientDirectives {
    "client:afterload"?: boolean;
  }
}

/** Hydrates after the page's load event, then carries out the presses that came before. */
const directive: ClientDirective = async (load, _options, island) => {
  const pressed: HTMLButtonElement[] = [];
  const remember = ({ target }: Event): void => {
    const button = (target as Element).closest("button");
    if (button) pressed.push(button);
  };
  island.addEventListener("click", remember);
  await afterLoad();
  const hydrate = await load();
  await hydrate();
  island.removeEventListener("click", remember);

  for (const button of pressed) {
    // What one press changed is rendered before the next.
    await new Promise((resolve) => setTimeout(resolve));
    button.click();
  }
};

export default directive;
