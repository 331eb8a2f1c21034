import { signal } from "@preact/signals";
import { addressWith, codeOfTalk, isNotesWindow } from "./address.ts";
import { commandFor, focusOf, type Command } from "./keys.ts";
import type { Talk } from "./talk.ts";

export const helpOpen = signal(false);
export const notesBlocked = signal(false);

/** Chromium can hand Escape to a full-screen page, so that leaving the demo does not leave that too. */
type WithKeyboard = Navigator & { keyboard?: { lock(keys: string[]): Promise<void> } };

async function toggleFullScreen(): Promise<void> {
  try {
    if (document.fullscreenElement) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    await (navigator as WithKeyboard).keyboard?.lock(["Escape"]);
  } catch {
    // The slides fill the window all the same.
  }
}

function openNotes(): void {
  if (isNotesWindow()) return;
  const notes = open(
    addressWith({ view: "notes", code: codeOfTalk() }),
    "superstep-notes",
    "popup,width=1180,height=760",
  );
  notesBlocked.value = notes === null;
  notes?.focus();
}

export function obey(command: Command, talk: Talk): void {
  const { place, screen, blank } = talk.state.peek();
  const actions: Record<Command, () => unknown> = {
    next: () => talk.move(1),
    previous: () => talk.move(-1),
    nextSlide: () =>
      place.slide + 1 < talk.beats.length && talk.goTo({ slide: place.slide + 1, beat: 0 }),
    previousSlide: () => talk.goTo({ slide: place.slide - 1, beat: 0 }),
    first: () => talk.goTo({ slide: 0, beat: 0 }),
    last: () => talk.goTo({ slide: Infinity, beat: 0 }),
    demo: () => talk.show(screen === "demo" ? "slides" : "demo"),
    putBack: () => talk.putBack(),
    notes: openNotes,
    fullScreen: toggleFullScreen,
    blank: () => talk.toggleBlank(),
    help: () => (helpOpen.value = true),
    close: () => {
      notesBlocked.value = false;
      if (blank) talk.toggleBlank();
      else if (screen === "demo") talk.show("slides");
      else if (document.fullscreenElement) void toggleFullScreen();
    },
  };
  actions[command]();
}

/** Returns a function that stops listening. */
export function obeyKeys(talk: Talk): () => void {
  const listen = (event: KeyboardEvent): void => {
    if (event.isComposing || event.defaultPrevented || document.querySelector(":modal:is(dialog)"))
      return;
    const command = commandFor(event, focusOf(event.target));
    // Escape is taken only if the workbench had nothing to close. The rest are taken before it.
    if (!command || (command === "close" && event.eventPhase === Event.CAPTURING_PHASE)) return;
    event.preventDefault();
    event.stopPropagation();
    obey(command, talk);
  };
  const stop = new AbortController();
  for (const capture of [true, false])
    addEventListener("keydown", listen, { capture, signal: stop.signal });
  return () => stop.abort();
}
