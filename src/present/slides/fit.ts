/** In pixels of a 1280 x 720 slide. */
export interface Sizes {
  readonly largest: number;
  /** What needs less than this is split, or shortened. */
  readonly floor: number;
}

const STEP = 2;
const LAST_RESORT = 10;

/** Sets the largest type at which the content fits. Returns whether that is at least the floor. */
export function fit(box: HTMLElement, { largest, floor }: Sizes): boolean {
  for (let size = largest; size >= LAST_RESORT; size -= STEP) {
    box.style.fontSize = `${size}px`;
    // Code would rather shrink than wrap.
    box.toggleAttribute("data-wraps", size <= floor);
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)
      return size >= floor;
  }
  return false;
}
