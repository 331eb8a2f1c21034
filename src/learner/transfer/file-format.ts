import * as z from "zod/mini";
import { placeText, readJson, type JsonFault } from "../json-file.ts";
import { keyOf, type Item } from "./section.ts";
import { SECTIONS } from "./sections/index.ts";

const FORMAT = "superstep-export";
const VERSION = 1;

/** Why a file cannot be read. `place` is a path into its JSON. */
export type FileFault = JsonFault | { readonly cause: "damaged" | "newer"; readonly place: string };

const version = z.int().check(z.positive());
/** A name that no version could have written is damage, not a newer section. */
const sectionName = z.string().check(z.regex(/^[a-z][a-zA-Z0-9-]*$/));
const versionedSchema = z.object({ version });
const fileSchema = z.strictObject({
  format: z.string(),
  version,
  exportedAt: z.string(),
  sections: z.array(z.looseObject({ name: sectionName, version, entries: z.array(z.unknown()) })),
});

export function fileText(items: readonly Item[], exportedAt: Date): string {
  const sections = SECTIONS.map((section) => ({
    name: section.name,
    version: section.version,
    entries: items.filter((item) => item.section === section).map(({ entry }) => entry),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, sections }, null, 2)}\n`;
}

/** Every entry of the file, or none. */
export function parseFile(bytes: Uint8Array): Item[] | FileFault {
  const read = readJson(bytes, FORMAT);
  return "cause" in read ? read : itemsIn(read.json);
}

function itemsIn(json: unknown): Item[] | FileFault {
  const stated = versionedSchema.safeParse(json).data?.version ?? VERSION;
  if (stated > VERSION) return fault("newer", [`version ${stated}`]);
  const file = fileSchema.safeParse(json);
  if (!file.success) return fault("damaged", pathOf(file.error));

  const items = new Map<string, Item>();
  for (const { name, version, entries } of file.data.sections) {
    const section = SECTIONS.find((known) => known.name === name);
    // Passing over it would tell the learner that all had arrived when it had not.
    if (!section || version > section.version) return fault("newer", [`${name} ${version}`]);
    for (const [index, raw] of entries.entries()) {
      const parsed = section.schema.safeParse(raw);
      if (!parsed.success) return fault("damaged", [name, index, ...pathOf(parsed.error)]);
      const item = { section, entry: parsed.data };
      if (items.has(keyOf(item))) return fault("damaged", [name, index, "id"]);
      items.set(keyOf(item), item);
    }
  }
  return [...items.values()];
}

function pathOf({ issues: [issue] }: z.core.$ZodError): PropertyKey[] {
  const unknownKey = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  return [...(issue?.path ?? []), ...unknownKey];
}

function fault(cause: "damaged" | "newer", path: readonly PropertyKey[]): FileFault {
  return { cause, place: placeText(path) };
}
