export const LONGEST_NAME = 80;

export type NameProblem = "empty" | "long" | "taken";

export function tidyName(typed: string): string {
  return typed
    .normalize("NFC")
    .replace(/[\s\u200b]+/g, " ")
    .trim();
}

export function nameProblem(name: string, others: readonly string[]): NameProblem | undefined {
  if (name === "") return "empty";
  if ([...name].length > LONGEST_NAME) return "long";
  return others.some((other) => other.toLowerCase() === name.toLowerCase()) ? "taken" : undefined;
}

/** The name itself if it is free, or else with the first number that is. */
export function freeName(wanted: string, others: readonly string[]): string {
  let name = wanted.trim() || "1";
  for (let number = 2; nameProblem(name, others); number++) {
    const stem = [...wanted].slice(0, LONGEST_NAME - ` ${number}`.length).join("");
    name = `${stem} ${number}`;
  }
  return name;
}
