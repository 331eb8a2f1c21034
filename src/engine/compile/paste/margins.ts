const NUMBER = /^\s*(\d+)(?:\s*[|│→]|[.:)](?=\s|$))?/;
const PROMPT = /^(?:>>>|>|\.\.\.)(?: |$)/;

const isBlank = (line: string): boolean => line.trim() === "";

/** Only when every line has one and they count up, so that no number of the program's is lost. */
export function withoutLineNumbers(source: string): string {
  const lines = source.split("\n");
  const written = lines.filter((line) => !isBlank(line));
  const numbers = written.map((line) => Number(NUMBER.exec(line)?.[1]));
  const countUp = numbers.every((number, i) => number > (numbers[i - 1] ?? -1));
  if (!countUp || written.length === 0) return source;
  // The gap after a number belongs to the margin. It matters inside a template literal.
  const rests = lines.map((line) => line.replace(NUMBER, ""));
  const gaps = rests.filter((rest) => !isBlank(rest)).map((rest) => rest.search(/\S/));
  const gap = gaps.reduce((least, next) => Math.min(least, next), Infinity);
  return rests.map((rest) => rest.slice(gap)).join("\n");
}

/** A REPL's prompts, or the marks of a quotation, when the text starts with one. */
export function withoutPrompts(source: string): string {
  const lines = source.split("\n");
  if (!PROMPT.test(lines.find((line) => !isBlank(line)) ?? "")) return source;
  return lines.map((line) => line.replace(PROMPT, "")).join("\n");
}
