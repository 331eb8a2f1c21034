import {
  autocompletion,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { addImport } from "./add-import.ts";
import type { Suggestion } from "./protocol.ts";
import type { Ask } from "./surroundings.ts";

const WORD = /^[\p{ID_Continue}$]*$/u;
const STRING = /^[^"'`]*$/;

/** The editor's icon for each of the compiler's kinds, where their names differ. */
const ICONS: Record<string, string> = {
  const: "constant",
  string: "text",
  module: "namespace",
  getter: "property",
  "local function": "function",
  let: "variable",
  var: "variable",
  alias: "variable",
  parameter: "variable",
};

function toCompletion({ name, kind, rank, source }: Suggestion): Completion {
  const internal = /^(_|lc_|~)/.test(name);
  const option = { label: name, type: ICONS[kind] ?? kind, boost: internal ? -50 : -rank };
  if (!source) return option;
  // Node refuses a type that is imported as though it were a value.
  const specifier = kind === "type" ? `type ${name}` : name;
  const apply: Completion["apply"] = (view, picked, from, to) => {
    const imported = addImport(view.state.doc.toString(), specifier, source);
    const changes = view.state.changes([imported, { from, to, insert: name }]);
    const selection = { anchor: changes.mapPos(to, 1) };
    const annotations = pickedCompletion.of(picked);
    view.dispatch({ changes, selection, annotations, userEvent: "input.complete" });
  };
  return { ...option, detail: source, apply };
}

export function completion(ask: Ask): Extension {
  const source = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const { state, pos, explicit } = context;
    const last = state.sliceDoc(Math.max(0, pos - 1), pos);
    if (!explicit && !/[\p{ID_Continue}$."'`]/u.test(last)) return null;
    const found = await ask("suggest", state, pos);
    if (!found) return null;
    const { from, inString, suggestions } = found;
    // After a closing quote or in a number, nothing has been started that could be completed.
    const typed = state.sliceDoc(from, pos);
    if (!explicit && !inString && (typed ? /^\d/.test(typed) : last !== ".")) return null;
    return { from, options: suggestions.map(toCompletion), validFor: inString ? STRING : WORD };
  };
  return autocompletion({ override: [source] });
}
