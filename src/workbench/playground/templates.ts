import { signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import type { TemplateId } from "../../i18n/templates.ts";
import { languageOf } from "../../learner/code-language.ts";
import { NO_RECORDING, TRACE_VERSION, type Recording } from "../../trace/recording.ts";
import type { Example } from "../example.ts";

/** The template of a program that began as a copy of the scratch one. */
export const STARTER = "starter";
/** That of a program that came in a link, and of its copies. They stay out of WebContainer unasked. */
export const FROM_LINK = "link";

/** Python's starter and templates, which have no recordings. */
export type PythonTemplates = Readonly<Record<TemplateId | typeof STARTER, Program>>;

export function pythonExample(templates: PythonTemplates, template: string, name: string): Example {
  const known = Object.hasOwn(templates, template) ? (template as TemplateId) : STARTER;
  return { name, label: name, program: templates[known], recording: NO_RECORDING };
}

const ROOT = import.meta.env.BASE_URL.replace(/\/?$/, "/");

/** The templates' files come with the page. Their recordings, which are larger, come when wanted. */
export class Templates {
  readonly #starter: Example;
  readonly #files: Readonly<Record<TemplateId, Program>>;
  readonly #python: PythonTemplates;
  readonly #recordings = signal<Partial<Record<TemplateId, Recording>>>({});

  constructor(
    starter: Example,
    files: Readonly<Record<TemplateId, Program>>,
    python: PythonTemplates,
  ) {
    this.#python = python;
    this.#starter = starter;
    this.#files = files;
  }

  /**
   * A template that this version lacks counts as the starter.
   * `files` tell the language, and are all that a link's program has.
   */
  example(template: string, name: string, files = this.#starter.program): Example {
    if (template === FROM_LINK)
      return { name, label: name, program: files, recording: NO_RECORDING, fromLink: true };
    if (languageOf(files) === "python") return pythonExample(this.#python, template, name);
    if (!this.#has(template)) return { ...this.#starter, name };
    const recordings = this.#recordings;
    return {
      name,
      label: name,
      program: this.#files[template],
      get recording(): Recording {
        return recordings.value[template] ?? NO_RECORDING;
      },
    };
  }

  async fetchRecording(template: string): Promise<void> {
    if (!this.#has(template) || this.#recordings.value[template]) return;
    try {
      const response = await fetch(`${ROOT}templates/${template}.json`);
      const recording = (await response.json()) as Recording;
      if (recording.version !== TRACE_VERSION) return;
      this.#recordings.value = { [template]: recording, ...this.#recordings.value };
    } catch {
      // The program opens without a trace, and Run makes one.
    }
  }

  #has(template: string): template is TemplateId {
    return Object.hasOwn(this.#files, template);
  }
}
