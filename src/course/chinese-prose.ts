import type { SatteriResolvedOptions } from "@astrojs/markdown-satteri";

const HAN = String.raw`\p{Script=Han}`;
const PUNCTUATION = String.raw`\u3000-\u303f\uff00-\uffef`;
const BREAK_IN_CHINESE = new RegExp(
  `(?<=[${PUNCTUATION}])\n|\n(?=[${PUNCTUATION}])|(?<=[${HAN}“”])\n(?=[${HAN}“”])`,
  "gu",
);

/**
 * Markdown's rules assume spaces between words. In Chinese a wrapped line shows as a stray space,
 * and `**` between full-width punctuation and a character does not count as bold.
 */
export const chineseProse: SatteriResolvedOptions["mdastPlugins"][number] = {
  name: "chinese-prose",
  text(node, context) {
    const value = node.value.replace(BREAK_IN_CHINESE, "");
    const pieces = value.split("**");
    if (pieces.length % 2 === 0) {
      throw new Error(
        `${context.fileURL?.pathname}: the ** in "${value}" does not pair up. Move the punctuation outside it, or use <strong>.`,
      );
    }
    if (value === node.value && pieces.length === 1) return;
    context.replaceNode(
      node,
      pieces.map((piece, index) => {
        const text = { type: "text", value: piece } as const;
        return index % 2 ? { type: "strong" as const, children: [text] } : text;
      }),
    );
  },
};
