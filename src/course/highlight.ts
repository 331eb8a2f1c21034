import { codeToHtml, codeToTokensBase, type ThemedToken, type ThemeRegistration } from "shiki";
import type { CodeLanguage } from "../learner/code-language.ts";

const SCOPES = {
  keyword: [
    "keyword",
    "storage",
    "keyword.operator.new",
    "keyword.operator.expression",
    "keyword.operator.logical.python",
  ],
  string: ["string", "punctuation.definition.template-expression"],
  constant: ["constant.numeric", "constant.language"],
  function: ["entity.name.function", "support.function", "meta.function-call.generic"],
  comment: ["comment"],
};

/** Colours by the design tokens, so one rendering serves both themes and matches the editor. */
export const CODE_THEME: ThemeRegistration = {
  name: "superstep",
  fg: "var(--text)",
  bg: "transparent",
  settings: [
    ...Object.entries(SCOPES).map(([token, scope]) => ({
      scope,
      settings: { foreground: `var(--code-${token})` },
    })),
    {
      scope: ["keyword.operator", "storage.type.function.arrow", "meta.template.expression"],
      settings: { foreground: "var(--text)" },
    },
  ],
};

// Shiki's default time limit leaves a line half coloured on a busy machine.
const OPTIONS = { lang: "ts", theme: CODE_THEME, tokenizeTimeLimit: 0 } as const;

/** The same code stands in both languages' lessons and slides. */
const highlighted = new Map<string, Promise<string>>();

export function highlight(code: string, lang: CodeLanguage = "typescript"): Promise<string> {
  const key = `${lang}\n${code}`;
  const html = highlighted.get(key) ?? codeToHtml(code, { ...OPTIONS, lang });
  highlighted.set(key, html);
  return html;
}

export function highlightLines(code: string): Promise<ThemedToken[][]> {
  return codeToTokensBase(code, OPTIONS);
}
