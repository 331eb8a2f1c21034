/**
 * The code language that the learner prefers. The page holds it on its root element, where
 * `layouts/CodeLanguageScript.astro` puts it before the first paint, and where styles read it.
 */
import type { CodeLanguage } from "./code-language.ts";
import { readItem, watchItem, writeItem } from "./storage.ts";

export const CODE_CHOICE_KEY = "superstep:v1:code-language";

type Listener = (language: CodeLanguage) => void;
/** Called before the page changes. What it returns is called afterwards. */
type Bracket = () => () => void;

const listeners = new Set<Listener>();
let bracket: Bracket | undefined;

function languageNamed(name: unknown): CodeLanguage | undefined {
  return name === "typescript" || name === "python" ? name : undefined;
}

function storedChoice(): CodeLanguage | undefined {
  const item = readItem(CODE_CHOICE_KEY);
  return item === "blocked" ? undefined : languageNamed(item.text);
}

function show(language: CodeLanguage | undefined): void {
  if (!language || language === chosenCode()) return;
  const after = bracket?.();
  document.documentElement.dataset.codeLanguage = language;
  after?.();
  for (const listener of listeners) listener(language);
}

/** Nothing until a choice has been made. The page then shows TypeScript. */
export function chosenCode(): CodeLanguage | undefined {
  return languageNamed(document.documentElement.dataset.codeLanguage);
}

/** Where storage fails, the choice lasts as long as the page. */
export function chooseCode(language: CodeLanguage): void {
  // A tab that follows another's choice must not write it back over a later one.
  if (language === chosenCode()) return;
  writeItem(CODE_CHOICE_KEY, language);
  show(language);
}

/** Hears of each change, in this tab or another. Returns a function that stops. */
export function onCodeChosen(listener: Listener): () => void {
  listeners.add(listener);
  const stopWatching = watchItem(CODE_CHOICE_KEY, () => show(storedChoice()));
  return () => {
    listeners.delete(listener);
    stopWatching();
  };
}

export function aroundCodeChange(around: Bracket): void {
  bracket = around;
}
