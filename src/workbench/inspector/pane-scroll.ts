/** Scrolling within the step pane alone: `scrollIntoView` would move the page around it too. */

const PANE = ".inspector-step";

function viewOf(element: HTMLElement): { pane: Element; top: number; bottom: number } {
  const pane = element.closest(PANE) ?? element;
  const { top, bottom } = pane.getBoundingClientRect();
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(pane);
  return {
    pane,
    top: top + parseFloat(scrollPaddingTop),
    bottom: bottom - parseFloat(scrollPaddingBottom),
  };
}

/** Scrolls as little as will show the element, or its start if it does not fit. */
export function reveal(element: HTMLElement | null | undefined): void {
  if (!element) return;
  const view = viewOf(element);
  const { top, bottom } = element.getBoundingClientRect();
  view.pane.scrollTop += Math.min(top - view.top, Math.max(0, bottom - view.bottom));
}

function isScrolledPast(element: HTMLElement): boolean {
  const view = viewOf(element);
  return view.pane.scrollTop > 0 && element.getBoundingClientRect().bottom < view.bottom - 16;
}

/**
 * Says, at each scroll, whether the pane shows what follows the element. Asking during a render
 * would force a layout. Returns a function that stops.
 */
export function watchScrolledPast(
  element: HTMLElement | null,
  report: (past: boolean) => void,
): () => void {
  report(false);
  const pane = element?.closest(PANE);
  const onScroll = (): void => report(element !== null && isScrolledPast(element));
  pane?.addEventListener("scroll", onScroll);
  return () => pane?.removeEventListener("scroll", onScroll);
}
