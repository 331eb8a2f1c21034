import { existsSync, readFileSync } from "node:fs";
import { writeWhole } from "./write-whole.ts";

/** Makes a file in `.generated`, unless it was last made under the same key. */
export async function generate(
  name: string,
  key: string,
  make: () => Promise<string>,
): Promise<void> {
  const [file, stamp] = [`.generated/${name}`, `.generated/${name}.digest`];
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  writeWhole(file, await make());
  writeWhole(stamp, key);
}
