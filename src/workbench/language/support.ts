import { EditorState, type Extension } from "@codemirror/state";
import { tooltips, EditorView } from "@codemirror/view";
import workerUrl from "../../../.generated/language-worker.js?url";
import typingsUrl from "../../../.generated/typings.json?url";
import { languageServiceText } from "../../i18n/language-service.ts";
import type { Language } from "../../i18n/language.ts";
import { LanguageClient } from "./client.ts";
import { completion } from "./completion.ts";
import { hover } from "./hover.ts";
import { recheck, underlines } from "./underlines.ts";
import type { Ask, Surroundings } from "./surroundings.ts";
import { theme } from "./theme.ts";

const WINDOW_MARGIN = 8;

function windowSpace(): { top: number; left: number; right: number; bottom: number } {
  const { clientWidth, clientHeight } = document.documentElement;
  const [right, bottom] = [clientWidth - WINDOW_MARGIN, clientHeight - WINDOW_MARGIN];
  return { top: WINDOW_MARGIN, left: WINDOW_MARGIN, right, bottom };
}

/** Starts the worker, and returns what connects an editor to it. */
export async function startSupport(
  lang: Language,
  surroundings: () => Surroundings,
  closing: AbortSignal,
): Promise<{ extension: Extension; recheck: (view: EditorView) => void }> {
  closing.throwIfAborted();
  const worker = new Worker(workerUrl);
  closing.addEventListener("abort", () => worker.terminate());
  const client = new LanguageClient(worker);
  if (!(await client.start(new URL(typingsUrl, location.href).href))) {
    worker.terminate();
    throw new Error("The language service did not load.");
  }

  const ask: Ask = (topic, { doc }, position = 0) => {
    const { program, file, container } = surroundings();
    const edited = { ...program, [file]: doc.toString() };
    return client.ask(topic, { program: edited, file, container, position });
  };
  const text = languageServiceText[lang];
  const extension = [
    underlines(ask, text),
    hover(ask),
    completion(ask),
    // Outside the pane, which would clip them, but inside the page's landmark.
    tooltips({
      parent: document.querySelector("main") ?? document.body,
      tooltipSpace: windowSpace,
    }),
    EditorState.phrases.of(text.phrases),
    EditorView.editorAttributes.of({ "data-language-service": "" }),
    theme,
  ];
  return { extension, recheck };
}
