import type { CodeLanguage } from "../../learner/code-language.ts";

/** Something for each code language. What exists in one alone is shown in both. */
export type Twinned<Each> = Readonly<Partial<Record<CodeLanguage, Each>>>;

export type Tag = "div" | "span";

/** HTML that is shown only while the reader's code language is that one. */
export function onlyIn(language: CodeLanguage, html: string, tag: Tag, className = ""): string {
  const classes = className && ` class="${className}"`;
  // The search would quote both languages at once.
  const unsearched = language === "python" ? " data-pagefind-ignore" : "";
  return `<${tag} data-code="${language}"${classes}${unsearched}>${html}</${tag}>`;
}

export function twinMarkup({ typescript, python }: Twinned<string>, tag: Tag): string {
  if (typescript === undefined || python === undefined || typescript === python) {
    return typescript ?? python ?? "";
  }
  const both = onlyIn("typescript", typescript, tag) + onlyIn("python", python, tag);
  return `<${tag} data-twins>${both}</${tag}>`;
}

/** A passage of prose for one language: whole blocks, or a stretch of a sentence. */
export function passageIn(language: CodeLanguage, html: string): string {
  const isBlock = /<(?:p|ul|ol|div|table|pre|h[23])[\s>]/.test(html);
  return isBlock ? onlyIn(language, html, "div", "flow") : onlyIn(language, html, "span");
}

/** For where no stylesheet hides the other language. */
export function typescriptOnly(html: string): string {
  // Enough for inline code and highlighted programs, in which a tag never holds its own kind.
  return html.replace(/<(\w+) data-code="python"[^>]*>.*?<\/\1>/gs, "");
}

/** Makes `addEdge ~~ add_edge`, in backticks, follow the code language. */
export function twinInlineCode(html: string): string {
  return html.replace(
    /<code>([^<]+?) ~~ ([^<]+)<\/code>/g,
    '<code data-code="typescript">$1</code><code data-code="python">$2</code>',
  );
}
