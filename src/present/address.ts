import { chosenCode } from "../learner/code-choice.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "../learner/code-language.ts";

/** The fragment holds the place, which window this is and any playground program. */
export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function addressWith(fields: Readonly<Record<string, string>>): string {
  const fragment = readFragment();
  for (const [name, value] of Object.entries(fields)) fragment.set(name, value);
  return `${location.pathname}${location.search}#${fragment.toString()}`;
}

export function isNotesWindow(): boolean {
  return readFragment().get("view") === "notes";
}

/** The notes are told the room's, as the choice may have changed in another tab since that opened. */
export function codeOfTalk(): CodeLanguage {
  const told = isNotesWindow() ? readFragment().get("code") : null;
  return CODE_LANGUAGES.find((code) => code === told) ?? chosenCode() ?? "typescript";
}

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers ration changes to the address, and a key held down can use the ration up. */
export function writeFragment(name: string, value: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(history.state, "", addressWith({ [name]: value }));
  } catch {
    // Safari throws where Chromium ignores the change.
  }
  if (readFragment().get(name) !== value) retry = setTimeout(writeFragment, RETRY_MS, name, value);
}
