import type { Ending } from "../trace/events.ts";
import { unknown } from "./content-error.ts";

export const MAIN = "main";
export const MISTAKE = "mistake";

/** Tab order: main, then the labelled programs as listed, then the mistake. */
export function orderPrograms(
  names: readonly string[],
  declared: {
    readonly programs: Readonly<Record<string, string>>;
    readonly fails: readonly string[];
  },
): string[] {
  const labelled = Object.keys(declared.programs);
  const absent = [MAIN, ...labelled, ...declared.fails].find((name) => !names.includes(name));
  if (absent) throw new Error(`${unknown("program", absent, names)}. Is ${absent}.ts missing?`);
  const order = [MAIN, ...labelled.filter((name) => name !== MAIN && name !== MISTAKE), MISTAKE];
  const unlabelled = names.find((name) => !order.includes(name));
  if (unlabelled) throw new Error(`${unlabelled}.ts needs a tab label under "programs"`);
  return order.filter((name) => names.includes(name));
}

/** Throws unless the program ended as its lesson declares. */
export function checkEnding(ending: Ending | undefined, meantToFail: boolean): void {
  if (ending?.kind === "failed") {
    if (meantToFail) return;
    const { name, message } = ending.error;
    throw new Error(`the program failed, and is not listed under "fails". ${name}: ${message}`);
  }
  if (ending?.kind !== "finished") {
    throw new Error(`the program did not run to its end: ${JSON.stringify(ending)}`);
  }
  if (meantToFail) throw new Error('the program is listed under "fails", but did not fail');
}
