import type { Location, RecordedError } from "../trace/events.ts";

/** An error of the runtime's own, which knows more than its stack can say. */
export class ProgramError extends Error {
  readonly #details: Partial<RecordedError>;

  constructor(message: string, details: Partial<RecordedError>) {
    super(message);
    this.#details = details;
    if (details.name) this.name = details.name;
  }

  get details(): Partial<RecordedError> {
    return this.#details;
  }
}

/** The innermost frame of a stack that lies in the program, whose files' URLs start with `root`. */
export function locate(stack: string | undefined, root: string): Location | undefined {
  for (const frame of stack?.split("\n") ?? []) {
    const start = frame.indexOf(root);
    const place =
      start < 0 ? null : /^(.+?):(\d+)(:\d+)?\)?$/.exec(frame.slice(start + root.length));
    // Installed packages and the container's engine lie in the program's folder too.
    if (place?.[1] && !/^(node_modules|\.superstep)\//.test(place[1])) {
      return { file: decodeURI(place[1]), line: Number(place[2]) };
    }
  }
  return undefined;
}

/** Anything can be thrown; what is not an error is described as Node's inspector would show it. */
export function recordError(
  thrown: unknown,
  root: string,
  inspect: (value: unknown) => string,
): RecordedError {
  if (!(thrown instanceof Error)) {
    return { name: "Thrown", message: typeof thrown === "string" ? thrown : inspect(thrown) };
  }
  const code: unknown = Reflect.get(thrown, "lc_error_code");
  return {
    name: String(thrown.name),
    message: String(thrown.message),
    code: typeof code === "string" ? code : undefined,
    location: locate(String(thrown.stack), root),
    ...(thrown instanceof ProgramError ? thrown.details : {}),
  };
}
