import {
  createSatteriMarkdownProcessor,
  type SatteriResolvedOptions,
} from "@astrojs/markdown-satteri";
import { chineseProse } from "../../course/chinese-prose.ts";
import { CODE_THEME } from "../../course/highlight.ts";
import { pageUrl } from "../../course/routes.ts";
import { twinInlineCode, typescriptOnly } from "../../course/twins/markup.ts";
import type { Language } from "../../i18n/language.ts";
import type { Html } from "./card.ts";
import { evidencePage } from "./evidence-links.ts";

export interface Markdown {
  paragraphs(source: string): Promise<Html>;
  inline(source: string): Promise<Html>;
}

type Plugin = SatteriResolvedOptions["mdastPlugins"][number];

/** An answer may well mention `Array<string>` without its backticks. */
const tagsAsText: Plugin = {
  name: "tags-as-text",
  html(node, context) {
    context.replaceNode(node, { type: "text", value: node.value });
  },
};

function evidenceLinks(lang: Language): Plugin {
  return {
    name: "evidence-links",
    link(node, context) {
      context.setProperty(node, "url", pageUrl(lang, evidencePage(node.url)));
    },
  };
}

/** The lessons' Markdown, but every link names a program, and there is no raw HTML. */
export async function markdownIn(lang: Language): Promise<Markdown> {
  const processor = await createSatteriMarkdownProcessor({
    mdastPlugins: [chineseProse, tagsAsText, evidenceLinks(lang)],
    shikiConfig: { theme: CODE_THEME },
  });
  const paragraphs = async (source: string): Promise<Html> =>
    twinInlineCode((await processor.render(source)).code.trim());
  return {
    paragraphs,
    async inline(source) {
      const html = await paragraphs(source);
      if (html.lastIndexOf("<p>") > 0) throw new Error(`"${source}" must be one paragraph`);
      return html.replace(/^<p>|<\/p>$/g, "");
    },
  };
}

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', amp: "&" };

/** The words of what this module rendered, as a reader of TypeScript sees them. */
export function plainText(html: Html): string {
  return typescriptOnly(html)
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|quot|amp);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
