import { Prec, type Extension } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import { element } from "./element.ts";
import type { Description } from "./protocol.ts";
import type { Ask } from "./surroundings.ts";

/** Joins lines that were broken only to fit a source file; paragraphs and lists stay. */
const unwrap = (prose: string): string => prose.replaceAll(/(?<=\S)\n(?![\s*@|#-]|\d+\.)/g, " ");

function render({ signature, docs }: Description): HTMLElement {
  // Every other part lies between fences.
  const parts = docs
    .split(/^ *```.*$/m)
    .map((part, index) => ({ className: index % 2 ? "cm-code" : "cm-prose", text: part.trim() }))
    .filter(({ text }) => text)
    .map(({ className, text }) =>
      element(className, className === "cm-prose" ? unwrap(text) : text),
    );
  return element("cm-description", element("cm-code cm-signature", signature), ...parts);
}

export function hover(ask: Ask): Extension {
  const tooltip = hoverTooltip(
    async (view, position) => {
      const { doc, selection } = view.state;
      const found = await ask("describe", view.state, position);
      if (!found || view.state.doc !== doc) return null;
      // Announced once shown, as any update before that makes the editor ask again.
      const announce = (): void =>
        view.dispatch({ effects: EditorView.announce.of(found.signature) });
      if (position === selection.main.head) setTimeout(announce);
      return { pos: found.from, end: found.to, create: () => ({ dom: render(found) }) };
    },
    { hideOnChange: true },
  );

  const showAtCursor = (view: EditorView): boolean => {
    const { head } = view.state.selection.main;
    activateHover(view, head, 1, { until: (change) => change.docChanged || !!change.selection });
    return true;
  };
  // Escape goes on to its other meanings, such as letting Tab leave the editor.
  const close = (view: EditorView): boolean => {
    if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
    return false;
  };
  const keys = [
    { key: "Mod-i", run: showAtCursor },
    { key: "Escape", run: close },
  ];
  return [tooltip, Prec.high(keymap.of(keys))];
}
