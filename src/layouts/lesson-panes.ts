import { showStep, type StepAddress } from "../workbench/commands.ts";
import { connectCodeSwitch } from "./code-switch.ts";

/** On a narrow screen the text and the workbench take turns; on a wide one the tabs are hidden. */
export function connectPanes(panes: HTMLElement): void {
  const tabs = [...panes.querySelectorAll<HTMLElement>("[data-pane-tab]")];
  const workbench = panes.querySelector<HTMLElement>("#workbench");
  let followedLink: HTMLElement | undefined;

  function show(pane: string | undefined): void {
    panes.dataset.showing = pane;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.paneTab === pane);
    if (pane === "text") followedLink?.focus({ preventScroll: true });
    followedLink = undefined;
  }

  function follow(link: HTMLElement): void {
    const address = link.dataset.shows;
    const takesTurns = tabs.some((tab) => tab.offsetWidth > 0);
    if (takesTurns) show("workbench");
    followedLink = link;
    // Side by side, a reader who follows a step link keeps their place in the text.
    if (takesTurns || !address) workbench?.focus({ preventScroll: true });
    if (!address) return;
    const target = JSON.parse(address) as StepAddress;
    showStep(target);
    const part = target.run === undefined ? ".editor-pane" : "[data-snapshot]";
    if (takesTurns) requestAnimationFrame(() => reveal(part));
  }

  /** A narrow workbench stacks its panes, so the one that a link is about may be out of sight. */
  function reveal(part: string): void {
    workbench?.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  if (workbench?.querySelector(".code-language")) connectCodeSwitch(panes);

  const example = new URLSearchParams(location.search).get("tab");
  if (example) {
    showStep({ example });
    show("workbench");
  }

  for (const tab of tabs) tab.addEventListener("click", () => show(tab.dataset.paneTab));
  for (const link of panes.querySelectorAll<HTMLElement>('a[href="#workbench"]')) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      follow(link);
    });
  }
}
