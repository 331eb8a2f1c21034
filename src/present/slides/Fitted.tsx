import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fit, type Sizes } from "./fit.ts";

interface Props extends Sizes {
  children: ComponentChildren;
  /** Called when the content fits only below the floor. */
  onCramped?: () => void;
}

/** The room that a slide has left, with its content set as large as will fit. */
export function Fitted({ children, onCramped, ...sizes }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    if (box.current.toggleAttribute("data-cramped", !fit(box.current, sizes))) onCramped?.();
  });
  return (
    <div class="slide-body" ref={box}>
      <div>{children}</div>
    </div>
  );
}
