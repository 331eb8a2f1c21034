import type { Program } from "../../src/engine/program.ts";
import { TEMPLATE_IDS, type TemplateId } from "../../src/i18n/templates.ts";

const SOURCES = import.meta.glob<string>("./templates/**/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

function filesOf(id: TemplateId): Program {
  const folder = `./templates/${id}/`;
  return Object.fromEntries(
    Object.entries(SOURCES)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, text]) => [path.slice(folder.length), text]),
  );
}

export const TEMPLATES = Object.fromEntries(
  TEMPLATE_IDS.map((id) => [id, filesOf(id)]),
) as Record<TemplateId, Program>;
