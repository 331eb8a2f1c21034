import { showStep, type StepAddress } from "../workbench/commands.ts";

/** On a narrow screen the text and the workbench take turns; on a wide one the tabs are hidden. */
export function connectPanes(panes: HTMLElement): void {
  const tabs = [...panes.querySelectorAll<HTMLElement>("[data-pane-tab]")];
  let lastLink: HTMLElement | undefined;

  function show(pane: string | undefined): void {
    panes.dataset.showing = pane;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.paneTab === pane);
  }

  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      show(tab.dataset.paneTab);
      if (tab.dataset.paneTab === "text") lastLink?.focus({ preventScroll: true });
      lastLink = undefined;
    });
  }

  for (const link of panes.querySelectorAll<HTMLElement>('a[href="#workbench"]')) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const address = link.dataset.shows;
      const takesTurns = tabs.some((tab) => tab.offsetWidth > 0);
      if (takesTurns) show("workbench");
      // Side by side, a reader who follows a step link keeps their place in the text.
      if (takesTurns || !address)
        panes.querySelector<HTMLElement>("#workbench")?.focus({ preventScroll: true });
      if (address) showStep(JSON.parse(address) as StepAddress);
      lastLink = link;
    });
  }
}
