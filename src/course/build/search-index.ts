import { join } from "node:path";
import { close, createIndex } from "pagefind";

/** Controls and navigation, whose words are on every page, and the options of a prediction. */
const NOT_CONTENT = ["button", "nav", "figcaption", "table", ".visually-hidden", "[data-option]"];

/** Indexes the parts of the built pages that are marked `data-pagefind-body`, each language apart. */
export async function writeSearchIndex(folder: string): Promise<void> {
  try {
    const { index, errors } = await createIndex({ excludeSelectors: NOT_CONTENT });
    const added = await index?.addDirectory({ path: folder });
    const written = await index?.writeFiles({ outputPath: join(folder, "pagefind") });
    const faults = [errors, added?.errors ?? [], written?.errors ?? []].flat();
    if (faults.length > 0) throw new Error(`The search index failed: ${faults.join("; ")}`);
  } finally {
    await close();
  }
}
