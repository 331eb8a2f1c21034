import type { Program } from "../../src/engine/program.ts";
import { TEMPLATE_IDS, type TemplateId } from "../../src/i18n/templates.ts";
import pythonStarter from "./main.py?raw";

const SOURCES = import.meta.glob<string>("./templates/**/*.{ts,py}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function filesOf(id: TemplateId, extension: string): Program {
  const folder = `./templates/${id}/`;
  return Object.fromEntries(
    Object.entries(SOURCES)
      .filter(([path]) => path.startsWith(folder) && path.endsWith(extension))
      .map(([path, text]) => [path.slice(folder.length), text]),
  );
}

function templatesIn(extension: string): Record<TemplateId, Program> {
  const entries = TEMPLATE_IDS.map((id) => [id, filesOf(id, extension)]);
  return Object.fromEntries(entries) as Record<TemplateId, Program>;
}

export const TEMPLATES = templatesIn(".ts");
export const PYTHON_TEMPLATES = {
  ...templatesIn(".py"),
  starter: { "main.py": pythonStarter },
};
