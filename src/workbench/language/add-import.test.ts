import { expect, test } from "vitest";
import { addImport } from "./add-import.ts";

test.each([
  ["", 'import { END } from "p";\n'],
  ["import { A } from 'p'", "import { END, A } from 'p'"],
  ['import {\n  A,\n} from "p";', 'import {\n  END,\n  A,\n} from "p";'],
  ['import { A } from "p/q";', 'import { END } from "p";\nimport { A } from "p/q";'],
  ['import type { A } from "p";', 'import { END } from "p";\nimport type { A } from "p";'],
])("a name is imported into %j", (code, expected) => {
  const { from, insert } = addImport(code, "END", "p");
  expect(code.slice(0, from) + insert + code.slice(from)).toBe(expected);
});
