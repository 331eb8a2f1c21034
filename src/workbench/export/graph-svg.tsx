import { render } from "preact";
import { at, endOf, sideOf } from "../graph/geometry.ts";
import { GraphPicture } from "../graph/GraphPicture.tsx";
import type { Layout } from "../graph/layout.ts";
import type { Progress } from "../graph/progress.ts";
import { printable } from "./printable.ts";

const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const LETTERING = ["fill", "font-family", "font-size", "font-weight", "letter-spacing"];
const MIXED_COLOUR = /^color\(srgb (\S+) (\S+) (\S+)\)$/;

/** As SVG 1.1 has it: a mixed colour as `rgb()`, and lengths with no unit. */
function portable(value: string): string {
  const channels = MIXED_COLOUR.exec(value)?.slice(1);
  if (!channels) return value.replace(/(?<=\d)px/g, "");
  return `rgb(${channels.map((channel) => Math.round(Number(channel) * 255)).join(", ")})`;
}

function inlineStyle(element: Element): void {
  const style = getComputedStyle(element);
  const isText = element.localName === "text";
  for (const property of isText ? LETTERING : PAINT) {
    element.setAttribute(property, portable(style.getPropertyValue(property)));
  }
  if (!isText) return;
  // Many viewers ignore `dominant-baseline`.
  element.setAttribute("dy", (parseFloat(style.fontSize) * 0.35).toFixed(1));
  element.setAttribute("text-anchor", "middle");
}

/** The workbench's own picture in the light theme, as a file that needs no style sheet. */
export function graphSvg(layout: Layout, progress: Progress): string {
  const { bounds } = layout;
  const size = { width: Math.ceil(bounds.width), height: Math.ceil(bounds.height) };
  const corner = { x: sideOf(bounds, -1), y: endOf(bounds, -1) };
  const stage = document.body.appendChild(document.createElement("div"));
  stage.style.cssText = "display: none; color-scheme: light; font-family: var(--font-code)";
  try {
    render(
      <svg {...size} viewBox={`${at(corner.x, corner.y)} ${at(size.width, size.height)}`}>
        <rect {...corner} {...size} fill="#fff" />
        <GraphPicture layout={layout} progress={progress} />
      </svg>,
      stage,
    );
    stage.querySelectorAll(".graph-edge-pulse").forEach((pulse) => pulse.remove());
    stage.querySelectorAll("path, rect, circle, text").forEach(inlineStyle);
    for (const element of stage.querySelectorAll("*")) {
      if (element.matches("text, title")) element.textContent = printable(element.textContent);
      for (const name of element.getAttributeNames()) {
        if (/^(class$|data-)/.test(name)) element.removeAttribute(name);
      }
    }
    const markup = new XMLSerializer().serializeToString(stage.firstChild ?? stage);
    return `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`;
  } finally {
    stage.remove();
  }
}
