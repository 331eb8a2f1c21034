import { expect, test } from "vitest";
import { linesToSkip } from "./opening-line.ts";

test.each([
  ["main.ts", 'import {\n  A,\n  B,\n} from "a";\nimport { z } from "zod";\n\nconst a = 1;\n', 5],
  ["main.ts", 'import { A } from "a";\nimport { z } from "zod";\n\nconst a = 1;\n', 0],
  ["main.ts", '// Read me.\nimport {\n  A,\n  B,\n  C,\n} from "a";\n', 0],
  ["main.py", "import json\n\nfrom a import (\n    A,\n)\nfrom b import B\n\n\nx = 1; y = 2\n", 6],
  ["main.py", "", 0],
])("%s skips only a long block of imports at its top (%#)", (file, code, lines) => {
  expect(linesToSkip(file, code)).toBe(lines);
});
