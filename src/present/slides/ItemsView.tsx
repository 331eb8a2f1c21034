import type { JSX } from "preact";
import type { Html, ItemsBody } from "../slide.ts";
import type { Sizes } from "./fit.ts";
import { Fitted } from "./Fitted.tsx";
import { Markup } from "./Markup.tsx";
import "./ItemsView.css";

const SIZES: Record<ItemsBody["kind"], Sizes> = {
  statement: { largest: 42, floor: 28 },
  points: { largest: 36, floor: 26 },
  steps: { largest: 36, floor: 26 },
  code: { largest: 36, floor: 20 },
  output: { largest: 34, floor: 22 },
  table: { largest: 32, floor: 22 },
};

function markupOf({ kind, head = "" }: ItemsBody, items: readonly Html[], start: number): Html {
  const each = (tag: string): Html => items.map((item) => `<${tag}>${item}</${tag}>`).join("");
  if (kind === "statement") return each("p");
  if (kind === "points") return `<ul>${each("li")}</ul>`;
  if (kind === "steps") return `<ol start="${start + 1}">${each("li")}</ol>`;
  if (kind === "table")
    return `<table><thead><tr>${head}</tr></thead><tbody>${each("tr")}</tbody></table>`;
  return `<div class="slide-lines">${each("div")}</div>`;
}

export function ItemsView({ body, page }: { body: ItemsBody; page: number }): JSX.Element {
  const { kind, caption, items, pages = [0] } = body;
  const start = pages[page] ?? 0;
  const shown = items.slice(start, pages[page + 1]);
  const { largest, floor } = SIZES[kind];
  return (
    // The pages of one slide should look alike.
    <Fitted largest={pages.length > 1 ? floor + 4 : largest} floor={floor}>
      {caption && page === 0 && <Markup as="p" class="slide-caption" html={caption} />}
      <Markup
        as="div"
        class="slide-items"
        html={markupOf(body, shown.at(-1) === "" ? shown.slice(0, -1) : shown, start)}
      />
    </Fitted>
  );
}
