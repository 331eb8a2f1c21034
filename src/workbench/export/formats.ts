import { exportText } from "../../i18n/export.ts";
import type { Language } from "../../i18n/language.ts";
import { projectText } from "../../i18n/project.ts";
import { download } from "../download.ts";
import { diagramOf, type Diagram } from "../graph/diagram.ts";
import { layoutOf } from "../graph/layout.ts";
import { progressAt } from "../graph/progress.ts";
import type { Desk } from "../stores/desk.ts";
import { pngOf } from "./graph-png.ts";
import { graphSvg } from "./graph-svg.tsx";
import { mermaidOf } from "./mermaid.ts";
import { folderName } from "./safe-names.ts";
import { stepsTable } from "./steps-table.ts";
import { readTraceFile, traceFileText } from "./trace-file.ts";
import { wordRefusal } from "./word-refusal.ts";

export const FORMATS = ["svg", "png", "mermaid", "markdown", "trace", "project"] as const;
export type Format = (typeof FORMATS)[number];

/** Downloads one file, and returns what to tell the learner. */
type Save = () => string | Promise<string>;

/** How to save what a desk shows in each format. A format with nothing to hold is absent. */
export function savers(desk: Desk, lang: Language): Partial<Record<Format, Save>> {
  const text = exportText[lang];
  const title = desk.title();
  const { trace, run, step } = desk.cursor.position.value;
  const graph = run?.graph ?? trace.graphs.at(-1);
  const save = (ending: string, contents: BlobPart, type: string): string => {
    const name = `${folderName(title)}.${ending}`;
    download(name, contents, type);
    return text.saved(name);
  };
  const ofGraph = (write: (diagram: Diagram) => ReturnType<Save>): Save | undefined =>
    graph && (() => write(diagramOf(graph, run)));
  const svgOf = (diagram: Diagram): string => graphSvg(layoutOf(diagram), progressAt(step));

  return {
    svg: ofGraph((diagram) => save("svg", svgOf(diagram), "image/svg+xml")),
    png: ofGraph(async (diagram) => save("png", await pngOf(svgOf(diagram)), "image/png")),
    mermaid: ofGraph((diagram) => save("mmd", mermaidOf(diagram, lang), "text/vnd.mermaid")),
    markdown: step && (() => save("md", stepsTable(step.run, lang), "text/markdown")),
    async trace() {
      const file = new Blob([traceFileText(trace, desk.shown.value.program)]);
      const saved = save("trace.json", file, "application/json");
      const reopened = await readTraceFile(file);
      return "cause" in reopened ? saved + text.wontReopen + wordRefusal(reopened, lang) : saved;
    },
    async project() {
      const zip = await import("./save-project.ts").catch(() => undefined);
      if (!zip) return projectText[lang].notLoaded;
      return zip.saveProject(desk.draft.program.value, { title, lang }, text.saved);
    },
  };
}
