import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { blaming, ContentError } from "../content-error.ts";

const DIFFERENCE = z.strictObject({
  /** Exactly what `differencesBetween` finds. */
  in: z.array(z.string()).min(1),
  en: z.string().min(1),
  zh: z.string().min(1),
});

export type Difference = z.infer<typeof DIFFERENCE>;

/** What the folder's `differences.yaml` says of a Python program. */
export function declaredDifference(pythonFile: string): Difference | undefined {
  const folder = dirname(pythonFile);
  const file = join(folder, "differences.yaml");
  if (!existsSync(file)) return undefined;
  const written: unknown = blaming(file, () => parse(readFileSync(file, "utf8")));
  const { data, error } = z.record(z.string(), DIFFERENCE).safeParse(written);
  if (error) throw new ContentError(file, z.prettifyError(error));
  const stray = Object.keys(data).find((name) => !existsSync(join(folder, `${name}.py`)));
  if (stray) throw new ContentError(file, `there is no ${stray}.py`);
  return data[basename(pythonFile, ".py")];
}
