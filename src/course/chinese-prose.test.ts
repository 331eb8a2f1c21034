import { createSatteriMarkdownProcessor } from "@astrojs/markdown-satteri";
import { expect, test } from "vitest";
import { chineseProse } from "./chinese-prose.ts";

const processor = await createSatteriMarkdownProcessor({
  mdastPlugins: [chineseProse],
  syntaxHighlight: false,
});
const render = async (markdown) => (await processor.render(markdown)).code.trim();

test("bold works beside full-width punctuation", async () => {
  expect(await render("记住：**节点只返回变化。**其余不动。")).toBe(
    "<p>记住：<strong>节点只返回变化。</strong>其余不动。</p>",
  );
});

test("a wrapped Chinese line leaves no space", async () => {
  expect(await render("先查\n再验，\n`check` 说了算")).toBe(
    "<p>先查再验，<code>check</code> 说了算</p>",
  );
});

test("a break beside a Latin word is kept, and code is left alone", async () => {
  expect(await render("交给\nreducer and\n`a ** b`")).toBe(
    "<p>交给\nreducer and\n<code>a ** b</code></p>",
  );
});

test("stars that would show as stars are refused", async () => {
  await expect(render("这是**`code`**的写法")).rejects.toThrow("does not pair up");
});
