import { expect, test } from "vitest";
import { readRegions, regionCode } from "./regions.ts";

const SOURCE = `// #region outer
function route() {
  // #region inner

  if (done) {
    return END;
  }
  // #endregion
}
// #endregion
route();
`;

test("marker lines are stripped from the program", () => {
  expect(readRegions(SOURCE).code).toBe(
    "function route() {\n\n  if (done) {\n    return END;\n  }\n}\nroute();\n",
  );
});

test("a region loses its indent and its blank edges", () => {
  expect(regionCode(readRegions(SOURCE), "inner")).toBe("if (done) {\n  return END;\n}");
});

test("a region holds the regions inside it, without their markers", () => {
  expect(regionCode(readRegions(SOURCE), "outer")).toBe(
    "function route() {\n\n  if (done) {\n    return END;\n  }\n}",
  );
});

test("a file with Windows line endings reads the same", () => {
  expect(readRegions(SOURCE.replaceAll("\n", "\r\n"))).toEqual(readRegions(SOURCE));
});

test("an unknown region is refused, with the ones that exist", () => {
  expect(() => regionCode(readRegions(SOURCE), "router")).toThrow(
    'unknown region "router"; expected one of outer, inner',
  );
});

test.each([
  ["// #region a\nx", 'region "a" has no #endregion'],
  ["x\n// #endregion", "the #endregion on line 2 closes no region"],
  ["// #region\nx\n// #endregion", "the #region on line 1 has no name"],
  ["// #region a\n// #endregion\n// #region a\n// #endregion", 'region "a" is marked twice'],
  ["// #region a\n\n// #endregion", 'region "a" is empty'],
])("%j is refused", (source, reason) => {
  expect(() => regionCode(readRegions(source), "a")).toThrow(reason);
});
