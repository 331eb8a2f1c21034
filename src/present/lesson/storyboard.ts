import type { Traces } from "../deck.ts";
import type { Body, Frame, Html, RunBody, Slide } from "../slide.ts";
import type { Link, Passage } from "./block.ts";

/** A longer run is shown by its opening steps, those that the text links to, and its last. */
const MOST_STEPS = 12;
const OPENING_STEPS = 5;

export type Setting = Pick<Frame, "label" | "heading" | "tone">;

const sameRun = (a: Omit<Link, "step">, b: Omit<Link, "step">): boolean =>
  a.example === b.example && a.run === b.run;

/** The slides so far, and where the next slide or note goes. */
export class Storyboard {
  readonly slides: Slide[] = [];
  /** The program last quoted, which the demo opens. */
  example: string;
  /** The runs that a prediction has yet to ask about. Showing their ends would give it away. */
  readonly unasked: Link[];
  readonly #traces: Traces;
  /** Every step that the text links to. */
  readonly #linked: readonly Link[];
  readonly #steppedThrough: Link[] = [];
  #setting: Setting = { heading: "" };
  #sectionStart = 0;
  /** Notes that wait for the next slide. */
  #waiting: Html[] = [];

  constructor(traces: Traces, predictions: readonly Link[], linked: readonly Link[]) {
    this.#linked = linked;
    this.#traces = traces;
    this.unasked = [...predictions];
    this.example = [...traces.keys()][0] ?? "";
  }

  get setting(): Setting {
    return this.#setting;
  }

  /** Whether the section so far is all notes, with no slide to hold them. */
  get isBare(): boolean {
    return this.slides.length === this.#sectionStart && this.#waiting.length > 0;
  }

  beginSection(setting: Setting, continues = false): void {
    this.#setting = setting;
    if (!continues) this.#sectionStart = this.slides.length;
  }

  add<Shown extends Body>(body: Shown, frame: Partial<Frame> = {}): Frame & Shown {
    const notes = [...this.#waiting.splice(0), ...(frame.notes ?? [])];
    const slide = { ...this.#setting, demo: { example: this.example }, ...frame, notes, ...body };
    this.slides.push(slide);
    return slide;
  }

  /** A note goes with the section's last slide, unless it leads into the next. */
  note(html: Html, leads = false): void {
    const last = this.slides.length > this.#sectionStart ? this.slides.at(-1) : undefined;
    (leads || !last ? this.#waiting : last.notes).push(html);
  }

  isNarrated(link: Link): boolean {
    return this.#linked.some((other) => sameRun(other, link));
  }

  /** Shows the steps that passages link to, each with its passage as the note. */
  narrate(passages: readonly Passage[]): void {
    const links = passages.flatMap((passage) => passage.links);
    for (const passage of passages) {
      const note = `<p>${passage.html}</p>`;
      if (passage.links.length === 0) this.note(note);
      for (const link of passage.links) {
        const wanted = links.filter((other) => sameRun(other, link)).map(({ step }) => step);
        const slide = this.#showing(link) ?? this.showRun(link, wanted);
        const notes = slide?.stepNotes.get(link.step) ?? [];
        if (!slide) this.note(note);
        else if (!notes.includes(note)) slide.stepNotes.set(link.step, [...notes, note]);
      }
    }
  }

  /** Steps through a run once. After that, or ahead of a prediction, only the `wanted` steps show. */
  showRun(link: Link, wanted: readonly number[] = []): RunBody | undefined {
    const { example, run } = link;
    const all = this.#traces.get(example)?.runs[run]?.steps.map(({ index }) => index) ?? [];
    const seen = this.#steppedThrough.some((other) => sameRun(other, link));
    const whole = !seen && !this.unasked.some((asked) => sameRun(asked, link));
    const isLandmark = (step: number): boolean =>
      all.length <= MOST_STEPS ||
      step < OPENING_STEPS ||
      step === all.at(-1) ||
      this.#linked.some((other) => sameRun(other, link) && other.step === step);
    const steps = all.filter((step) => wanted.includes(step) || (whole && isLandmark(step)));
    if (steps.length === 0) return undefined;
    if (whole) this.#steppedThrough.push(link);
    this.example = example;
    return this.add({ kind: "run", example, run, steps, stepNotes: new Map() });
  }

  /** A slide of this section that stops at the step, with no new code or question since. */
  #showing(link: Link): RunBody | undefined {
    const since = this.slides.findLastIndex(({ kind }) => kind === "code" || kind === "question");
    return this.slides
      .slice(Math.max(this.#sectionStart, since))
      .flatMap((slide) => (slide.kind === "run" && sameRun(slide, link) ? slide : []))
      .findLast(({ steps }) => steps.includes(link.step));
  }
}
