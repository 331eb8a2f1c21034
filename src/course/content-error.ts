/** A mistake in a lesson's files. It stops the build. */
export class ContentError extends Error {
  override readonly name = "ContentError";

  constructor(file: string, reason: string) {
    super(`${file}: ${reason}`);
  }
}

/** Runs `read`, and blames whatever it throws on the file. */
export function blaming<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ContentError || !(error instanceof Error)) throw error;
    throw new ContentError(file, error.message);
  }
}

/** Says what was asked for and what there is to choose from. */
export function unknown(kind: string, name: string, known: Iterable<string>): string {
  const choices = [...new Set(known)];
  return `unknown ${kind} "${name}"; ${choices.length ? `expected one of ${choices.join(", ")}` : "there are none"}`;
}
