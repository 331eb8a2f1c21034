/** Scrolling within the step pane alone: `scrollIntoView` would move the page around it too. */

function viewOf(element: HTMLElement): { pane: Element; top: number; bottom: number } {
  const pane = element.closest(".inspector-step") ?? element;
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

/** Whether the pane has been scrolled to what follows the element. */
export function isScrolledPast(element: HTMLElement): boolean {
  const view = viewOf(element);
  return view.pane.scrollTop > 0 && element.getBoundingClientRect().bottom < view.bottom - 16;
}
