import type { APIRoute, GetStaticPaths } from "astro";
import { examplesOf } from "../../../course/examples.ts";
import { lessonsIn } from "../../../course/outline.ts";
import type { ExampleData } from "../../../workbench/embed/embedded.ts";

export const getStaticPaths = (async () => {
  const paths = [];
  for (const lesson of await lessonsIn("en")) {
    for (const { name, program, recording, python: twin } of await examplesOf(lesson)) {
      const python = twin && {
        program: twin.program,
        recording: twin.recording,
        difference: twin.difference && { en: twin.difference.en, zh: twin.difference.zh },
      };
      const data: ExampleData = {
        format: "superstep-example",
        version: 1,
        program,
        recording,
        python,
      };
      paths.push({ params: { slug: lesson.slug, name }, props: { data } });
    }
  }
  return paths;
}) satisfies GetStaticPaths;

/** A lesson's example for the embed page. It is the same in every language. */
export const GET: APIRoute = ({ props }) => Response.json(props.data);
