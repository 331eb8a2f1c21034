/** An answer links to the program behind a claim by what it is, such as "lesson:reducers/mistake". */
import { globSync } from "node:fs";

interface Target {
  /** The file that must exist. */
  readonly source: string;
  /** The route below a language. */
  readonly page: string;
}

const TARGETS: Record<string, (id: string, program: string) => Target> = {
  lesson: (slug, program) => ({
    source: `content/lessons/*/[0-9][0-9]-${slug}/${program || "main"}.ts`,
    page: `learn/${slug}/${program && `?tab=${program}`}`,
  }),
  myth: (id) => ({ source: `content/myths/${id}/main.ts`, page: `myths/${id}/` }),
  error: (id) => ({ source: `content/errors/${id}/cause.ts`, page: `reference/errors/${id}/` }),
  finding: (id) => ({
    source: `content/findings/${id}/cause.ts`,
    page: `reference/findings/${id}/`,
  }),
  question: (id) => ({
    source: `content/interview/${id}/{main,solution}.ts`,
    page: `interview/${id}/`,
  }),
};

/** The page that a link leads to. Throws unless it names a program that exists. */
export function evidencePage(link: string): string {
  const [, kind = "", id = "", program = ""] = /^(\w+):([\w-]+)(?:\/([\w-]+))?$/.exec(link) ?? [];
  const target = Object.hasOwn(TARGETS, kind) ? TARGETS[kind]?.(id, program) : undefined;
  if (!target) {
    throw new Error(`the link "${link}" must start with ${Object.keys(TARGETS).join(":, ")}:`);
  }
  if (globSync(target.source).length === 0) {
    throw new Error(`the link "${link}" leads nowhere: there is no ${target.source}`);
  }
  return target.page;
}
