import { expect, test } from "vitest";
import { fixture } from "./support.ts";

const pinsOf = (list) => fixture(`../requirements/${list}.txt`).match(/^[\w-]+==\S+/gm);

test("the browser gets the versions that the native tests run", () => {
  expect(pinsOf("browser")).toContain("langgraph==1.3.6");
  expect(pinsOf("native")).toEqual(expect.arrayContaining(pinsOf("browser")));
});
