import type { APIContext } from "astro";
import { TEMPLATES } from "../../../content/playground/templates.ts";
import { TEMPLATE_IDS, type TemplateId } from "../../i18n/templates.ts";
import { recordProgram } from "../../runtime/node/record.ts";

export function getStaticPaths(): { params: { id: TemplateId } }[] {
  return TEMPLATE_IDS.map((id) => ({ params: { id } }));
}

/** A playground template's recording. */
export async function GET({ params }: APIContext): Promise<Response> {
  return Response.json(await recordProgram(TEMPLATES[params.id as TemplateId]));
}
