import { expect, test } from "vitest";
import { markdownIn, plainText } from "./markdown.ts";

const { inline, paragraphs } = await markdownIn("zh");

test("a link leads to its program's tab, in the reader's language", async () => {
  expect(await inline("[`a` b](lesson:reducers/mistake)")).toBe(
    '<a href="/zh/learn/reducers/?tab=mistake"><code>a</code> b</a>',
  );
});

test.for([
  ["lesson:no-such-lesson", "leads nowhere"],
  ["https://example.com/", "must start with"],
])("the link %s is refused", async ([link, reason]) => {
  await expect(paragraphs(`[a](${link})`)).rejects.toThrow(reason);
});

test.for(["an Array<string> & more", "<script>alert(1)</script>", "a <img src=x onerror=b> c"])(
  "%s stays text",
  async (source) => {
    const html = await inline(source);
    expect(html).not.toContain("<");
    expect(plainText(html)).toBe(source);
  },
);

test("plain text keeps what code says", async () => {
  expect(plainText(await inline('Is `a<b && "&lt;"` *so*?'))).toBe('Is a<b && "&lt;" so?');
});

test("plain text has one spelling of twinned code", async () => {
  expect(plainText(await inline("Is `null ~~ None` `a<b ~~ b>a`?"))).toBe("Is null a<b?");
});

test("a line may not be two paragraphs", async () => {
  await expect(inline("a\n\nb")).rejects.toThrow("one paragraph");
});
