import type { Language } from "../../i18n/language.ts";
import { shareText } from "../../i18n/share.ts";
import { readLink, type Link } from "../../learner/share/link.ts";
import { TRACE_VERSION } from "../../trace/recording.ts";
import type { Example, Twin } from "../example.ts";
import type { LessonLinks } from "../lesson-links.ts";
import { exampleDataUrl } from "../share/addresses.ts";
import { linkExample } from "../share/link-example.ts";

/** A lesson's example, as the build writes it for the embed page. */
export interface ExampleData extends Pick<Example, "program" | "recording"> {
  readonly format: "superstep-example";
  readonly version: 1;
  readonly python?: Pick<Twin, "program" | "recording"> & {
    readonly difference?: Readonly<Record<Language, string>>;
  };
}

/** What the embed page's address asks for. */
export interface Embedded {
  readonly example: Example;
  readonly title: string;
  readonly link?: Link;
  readonly lesson?: { readonly href: string; readonly run: number; readonly step: number };
}

async function fetchExample(lesson: string, name: string): Promise<ExampleData | undefined> {
  const response = await fetch(exampleDataUrl(lesson, name));
  if (response.status === 404) return undefined;
  const data = (await response.json()) as ExampleData;
  if (data.version !== 1 || data.recording.version !== TRACE_VERSION) throw new TypeError();
  return data;
}

/** Resolves to a message if there is nothing to show. */
export async function findEmbedded(
  { hash, searchParams }: URL,
  lessons: LessonLinks,
  lang: Language,
): Promise<Embedded | string> {
  const { notOpened, names, embed: text } = shareText[lang];
  const link = readLink(hash);
  if (typeof link === "string") return notOpened[link];
  if (link) {
    const title = link.shared.exercise ? names.exercise : names.program;
    return { example: linkExample(link), title, link };
  }

  const [slug, name] = [searchParams.get("lesson"), searchParams.get("example") || "main"];
  if (!slug) return text.empty;
  const lesson = Object.hasOwn(lessons, slug) ? lessons[slug] : undefined;
  if (!lesson || !/^[\w-]+$/.test(name)) return text.unknown;
  const data = await fetchExample(slug, name).catch(() => text.notLoaded);
  if (typeof data !== "object") return data ?? text.unknown;
  const { program, recording, python } = data;
  const index = (key: string): number => Math.max(0, parseInt(searchParams.get(key) ?? "") || 0);
  return {
    example: {
      name,
      label: name,
      program,
      recording,
      python: python && { ...python, difference: python.difference?.[lang] },
    },
    title: lesson.title,
    lesson: { href: lesson.href, run: index("run"), step: index("step") },
  };
}
