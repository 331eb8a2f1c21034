import { expect, test } from "vitest";
import { withoutUnseenNames } from "./unseen-names.ts";

const NAMED = 'function f() {} __name(f, "f");';

test("a function that is only called loses its naming", () => {
  expect(withoutUnseenNames(`${NAMED} f(f());`)).toBe("function f() {}  f(f());");
});

test.each(["g(f)", "new f()", "f.name", "x = { f }", "x = () => f", "f.call(x)", "f`x`"])(
  "one that gets out, as in %s, keeps it",
  (use) => expect(withoutUnseenNames(`${NAMED} ${use};`)).toContain(NAMED),
);
