import type { ClientDirective } from "astro";
import { whenWanted } from "./after-load.ts";

declare module "astro" {
  interface AstroClientDirectives {
    "client:afterload"?: boolean;
  }
}

/** Hydrates after the page's load event, then carries out the presses and choices that came before. */
const directive: ClientDirective = async (load, _options, island) => {
  const missed: (() => void)[] = [];
  const rememberPress = ({ target }: Event): void => {
    const button = (target as Element).closest("button");
    if (button) missed.push(() => button.click());
  };
  const rememberChoice = ({ target: select }: Event): void => {
    if (!(select instanceof HTMLSelectElement)) return;
    const { value } = select;
    missed.push(() => {
      select.value = value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    });
  };
  island.addEventListener("click", rememberPress);
  island.addEventListener("change", rememberChoice);
  await whenWanted(island);
  const hydrate = await load();
  await hydrate();
  island.removeEventListener("click", rememberPress);
  island.removeEventListener("change", rememberChoice);

  for (const repeat of missed) {
    // What one press changed is rendered before the next.
    await new Promise((resolve) => setTimeout(resolve));
    repeat();
  }
};

export default directive;
