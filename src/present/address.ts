/** The fragment holds the place, which window this is and any playground program. */
export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function addressWith(name: string, value: string): string {
  const fragment = readFragment();
  fragment.set(name, value);
  return `${location.pathname}${location.search}#${fragment.toString()}`;
}

export function isNotesWindow(): boolean {
  return readFragment().get("view") === "notes";
}

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers ration changes to the address, and a key held down can use the ration up. */
export function writeFragment(name: string, value: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(history.state, "", addressWith(name, value));
  } catch {
    // Safari throws where Chromium ignores the change.
  }
  if (readFragment().get(name) !== value) retry = setTimeout(writeFragment, RETRY_MS, name, value);
}
