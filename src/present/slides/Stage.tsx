import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Scales a slide to the room it is given. Its lines break the same at every size. */
export function Stage({ children }: { children: ComponentChildren }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const rescale = (): void => {
      const scale = Math.min(element.clientWidth / 1280, element.clientHeight / 720);
      element.style.setProperty("--scale", String(scale));
    };
    rescale();
    const observer = new ResizeObserver(rescale);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="slide-stage" ref={stage}>
      {children}
    </div>
  );
}
