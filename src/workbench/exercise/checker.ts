import { batch, computed, signal } from "@preact/signals";
import { markSolved } from "../../learner/progress.ts";
import type { Mismatch } from "../../trace/checks/judge.ts";
import type { Run } from "../../trace/model.ts";
import { announceCheck } from "../commands.ts";
import type { Desk } from "../stores/desk.ts";
import { sameProgram } from "../stores/same-program.ts";
import { Attempt, type Report } from "./attempt.ts";
import type { Exercise } from "./exercise.ts";

/** An exercise's side of a desk: the latest report, and what it means for the code in the editor. */
export class Checker {
  readonly exercise: Exercise;
  readonly desk: Desk;
  readonly report = signal<Report>();
  readonly checking = signal(false);
  /** Whether the list of checks is on show. */
  readonly listed = signal(false);
  readonly passes = computed(
    (): number => this.report.value?.verdicts.filter(({ kind }) => kind === "passed").length ?? 0,
  );
  readonly passed = computed((): boolean => this.passes.value === this.exercise.checks.length);
  readonly stale = computed((): boolean => {
    const checked = this.report.value?.result.program;
    return checked !== undefined && !sameProgram(checked, this.desk.draft.program.value);
  });

  constructor(exercise: Exercise, desk: Desk) {
    this.exercise = exercise;
    this.desk = desk;
  }

  /** The caller hands the attempt to the desk's runner. */
  begin(): Attempt {
    this.checking.value = true;
    this.listed.value = true;
    return new Attempt(this.exercise.checks, (report) => this.#receive(report));
  }

  /** Whether a check's script made this run, or the run that it is a subgraph of. */
  made(run: Run): boolean {
    if (run.parent) return this.made(run.parent.step.run);
    return (this.report.value?.verdicts ?? []).some(
      (verdict, index) =>
        this.exercise.checks[index]?.script && "runs" in verdict && verdict.runs.includes(run),
    );
  }

  /** Goes to where a check failed, bringing its trace back if a later Run has replaced it. */
  show({ run, step }: Mismatch): void {
    const { runner, cursor, prefersRecording } = this.desk;
    const result = this.report.value?.result;
    if (!result || !run) return;
    batch(() => {
      if (runner.result.value?.trace.runs !== result.trace.runs) {
        runner.stop();
        runner.result.value = result;
      }
      prefersRecording.value = false;
      cursor.select(run, step?.index);
    });
  }

  #receive(report: Report): void {
    this.report.value = report;
    this.checking.value = false;
    const counts = !this.desk.throwaway && !this.desk.example.fromLink;
    if (this.passed.value && counts) markSolved(this.exercise.id);
    const failed = report.verdicts.find((verdict) => verdict.kind === "failed");
    if (failed || this.passed.value) announceCheck(this.exercise.id, this.passed.value);
    // After a halt, the run that was cut short is the one to look at.
    if (failed && !report.halt) this.show(failed.mismatch);
  }
}
