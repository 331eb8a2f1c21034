export type Command =
  | "next"
  | "previous"
  | "nextSlide"
  | "previousSlide"
  | "first"
  | "last"
  | "demo"
  | "putBack"
  | "notes"
  | "fullScreen"
  | "blank"
  | "help"
  | "close";

/** What has the keyboard's focus. A control is a button or link; the demo is all of the workbench. */
export type Focus = "page" | "control" | "demo" | "text";

type Press = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/** A clicker's keys, and others that type nothing. */
const EVERYWHERE = new Map<string, Command>([
  ["pagedown", "next"],
  ["pageup", "previous"],
  ["f2", "putBack"],
  ["escape", "close"],
]);
const LETTERS = new Map<string, Command>([
  ["d", "demo"],
  ["n", "notes"],
  ["f", "fullScreen"],
  ["b", "blank"],
  [".", "blank"],
  ["?", "help"],
]);
/** The workbench's own tabs, timeline and graph use these. */
const MOVES = new Map<string, Command>([
  ["arrowright", "next"],
  ["arrowdown", "next"],
  [" ", "next"],
  ["arrowleft", "previous"],
  ["arrowup", "previous"],
  ["home", "first"],
  ["end", "last"],
]);

export function commandFor(press: Press, focus: Focus): Command | undefined {
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  const key = press.key.normalize("NFKC").toLowerCase();
  if (EVERYWHERE.has(key) || focus === "text") return EVERYWHERE.get(key);
  if (LETTERS.has(key) || focus === "demo") return LETTERS.get(key);
  if (key === " " && focus === "control") return undefined;
  const move = MOVES.get(key);
  if (!press.shiftKey) return move;
  if (key === " ") return "previous";
  return move === "next" || move === "previous" ? `${move}Slide` : move;
}

export function focusOf(target: EventTarget | null): Focus {
  if (!(target instanceof Element)) return "page";
  if (target.closest("input, textarea, select, [contenteditable]")) return "text";
  if (target.closest("[data-workbench]")) return "demo";
  return target.closest("button, a, summary") ? "control" : "page";
}
