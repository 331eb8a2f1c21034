import type { ComponentProps, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Runs as the page is parsed, to count the presses that come before any module has loaded. */
const COUNT_EARLY_PRESSES = `document.currentScript.previousElementSibling.onclick = function () {
  this.dataset.presses = Number(this.dataset.presses ?? 0) + 1;
};`;

type Props = ComponentProps<"button"> & { onPress: () => void };

/** A button whose presses before hydration are carried out afterwards. */
export function EarlyButton({ onPress, ...attributes }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);

  // Hydration attaches the listener in the same task, so each press is counted by one or the other.
  useLayoutEffect(() => {
    if (button.current) button.current.onclick = null;
  }, []);

  useEffect(() => {
    const presses = Number(button.current?.dataset.presses ?? 0);
    delete button.current?.dataset.presses;
    for (let press = 0; press < presses; press++) onPress();
  }, []);

  return (
    <>
      <button {...attributes} ref={button} type="button" onClick={onPress} />
      <script dangerouslySetInnerHTML={{ __html: COUNT_EARLY_PRESSES }} />
    </>
  );
}
