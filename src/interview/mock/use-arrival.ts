import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a screen's heading: when the screen appears, the reader starts there as on a new page. */
export function useArrival(): RefObject<HTMLHeadingElement> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return heading;
}
