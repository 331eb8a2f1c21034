import { indentUnit } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

const slot = new Compartment();
let loaded: Extension | undefined;

/** What a new Python document starts with. The grammar is fetched only once one is shown. */
export function pythonExtension(): Extension {
  return [indentUnit.of("    "), slot.of(loaded ?? [])];
}

/** Without the grammar, Python can still be edited as plain text. */
export async function loadPython(): Promise<void> {
  try {
    loaded ??= (await import("./python-syntax.ts")).pythonSyntax;
  } catch (error) {
    console.warn("The editor goes on without Python's grammar.", error);
  }
}

/** Gives the grammar to the open document, if that is Python and lacks it. */
export async function completePython(view: EditorView): Promise<void> {
  const lacksIt = (): boolean => {
    const current = slot.get(view.state);
    return current !== undefined && current !== loaded;
  };
  if (!lacksIt()) return;
  await loadPython();
  if (loaded && lacksIt()) view.dispatch({ effects: slot.reconfigure(loaded) });
}
