import { h, type JSX } from "preact";
import type { Html } from "../slide.ts";

interface Props {
  as: string;
  html: Html;
  class?: string;
}

export function Markup({ as, html, class: className }: Props): JSX.Element {
  return h(as, { class: className, dangerouslySetInnerHTML: { __html: html } });
}
