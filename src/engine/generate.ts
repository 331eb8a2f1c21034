import { existsSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";

/** Makes a file in `.generated`, unless it was last made under the same key. */
export async function generate(
  name: string,
  key: string,
  make: () => Promise<string>,
): Promise<void> {
  const [file, stamp] = [`.generated/${name}`, `.generated/${name}.digest`];
  if (existsSync(file) && existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  await mkdir(".generated", { recursive: true });
  await writeFile(file, await make());
  await writeFile(stamp, key);
}
