import { signal } from "@preact/signals";
import type { Program } from "../../engine/program.ts";
import { writeLink, type Link, type LinkProblem } from "../../learner/share/link.ts";
import { SHARE_LIMITS } from "../../learner/share/shared.ts";
import { gradeToEnd } from "../../runtime/grade-to-end.ts";
import type { Execution, Runtime } from "../../runtime/runtime.ts";
import type { Value } from "../../trace/value.ts";
import { EDITING } from "../actions/state-form.ts";
import { TypingError } from "../actions/typed-json.ts";
import type { Desk } from "../stores/desk.ts";
import { takeCases, withGraphExported, type Grader, type NotTaken } from "./take-cases.ts";

export type Making =
  | { readonly kind: "editing" | "refused" | "busy" }
  | { readonly kind: "not-taken"; readonly reason: NotTaken }
  | { readonly kind: "not-made"; readonly reason: LinkProblem }
  | { readonly kind: "made"; readonly link: Link; readonly varying: readonly string[] };

const drafts = new WeakMap<Desk, ExerciseDraft>();

/** An exercise being written. The desk's program is its solution. */
export class ExerciseDraft {
  readonly task = signal("");
  readonly inputs;
  readonly samePath = signal(false);
  readonly making = signal<Making>({ kind: "editing" });
  /** The starter's files that have been typed in. The others follow the solution. */
  readonly #typed = signal<Program>({});
  readonly #desk: Desk;
  /** Shows which of the typed values stand for messages, dates and so on. */
  readonly #sample?: Value;
  #execution?: Execution;

  /** It outlasts the dialog, so the instructor can go and mend the solution. */
  static of(desk: Desk): ExerciseDraft {
    const draft = drafts.get(desk) ?? new ExerciseDraft(desk);
    drafts.set(desk, draft);
    return draft;
  }

  private constructor(desk: Desk) {
    const given = desk.trace.value.runs.flatMap(({ input, resumed }) => (resumed ? [] : [input]));
    const { write } = EDITING[desk.language];
    const texts = [...new Set(given.map((input) => write(input)))].slice(0, SHARE_LIMITS.cases);
    this.#desk = desk;
    this.#sample = given[0];
    this.inputs = signal<readonly string[]>(texts.length > 0 ? texts : ["{}"]);
  }

  get solution(): Program {
    return withGraphExported(this.#desk.draft.program.value);
  }

  get starter(): Program {
    const files = Object.entries(this.solution);
    return Object.fromEntries(files.map(([path, code]) => [path, this.#typed.value[path] ?? code]));
  }

  get taskProblem(): "empty" | "long" | undefined {
    const { length } = this.task.value.trim();
    return length === 0 ? "empty" : length > SHARE_LIMITS.taskCharacters ? "long" : undefined;
  }

  editStarter(path: string, code: string): void {
    this.#typed.value = { ...this.#typed.value, [path]: code };
  }

  read(input: string): { value: Value } | { error: TypingError } {
    try {
      return { value: EDITING[this.#desk.language].read(input, this.#sample) };
    } catch (error) {
      if (error instanceof TypingError) return { error };
      throw error;
    }
  }

  async make(runtime: Runtime): Promise<void> {
    const readings = this.inputs.value.map((input) => this.read(input));
    const inputs = readings.flatMap((reading) => ("value" in reading ? [reading.value] : []));
    if (this.taskProblem || inputs.length < readings.length) {
      this.making.value = { kind: "refused" };
      return;
    }
    const busy = (this.making.value = { kind: "busy" });
    const grade: Grader = (program, checks) =>
      gradeToEnd((listener) => (this.#execution = runtime.start(program, listener)), checks);
    const [task, starter] = [this.task.value.trim(), withGraphExported(this.starter)];
    const plan = { solution: this.solution, starter, inputs, samePath: this.samePath.value };
    const taken = await takeCases(grade, plan);
    if (this.making.value !== busy) return;
    if ("problem" in taken) {
      this.making.value = { kind: "not-taken", reason: taken };
      return;
    }
    const link = writeLink({ files: starter, exercise: { task, cases: taken.cases } });
    this.making.value =
      typeof link === "string"
        ? { kind: "not-made", reason: link }
        : { kind: "made", link, varying: taken.varying };
  }

  /** Back to the form, giving up any work in hand. */
  edit(): void {
    this.making.value = { kind: "editing" };
    this.#execution?.stop();
  }
}
