import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { recordProgram } from "../../runtime/node/record.ts";
import { fold } from "../../trace/fold.ts";
import { SAMPLE_PROGRAMS } from "../graph/sample-programs.ts";
import { StateView } from "./StateView.tsx";

async function rowsAt(source: string, index: number) {
  const { steps } = fold((await recordProgram({ "main.ts": source })).events).runs[0];
  return render(h(StateView, { step: steps.at(index), lang: "en" }))
    .split("</div>")
    .slice(0, -1)
    .map((row) =>
      row
        .replace(/<[^>]*>/g, " ")
        .replaceAll("&quot;", "")
        .replace(/\s+/g, " ")
        .trim(),
    );
}

test("every declared key has a row, and a changed one shows old then new", async () => {
  expect(await rowsAt(SAMPLE_PROGRAMS.loop, 3)).toEqual([
    "~ rounds 1 → 2",
    "verdict unset",
    "notes reducer [ check ]",
  ]);
});

test("a list that only grew is shown once", async () => {
  expect((await rowsAt(SAMPLE_PROGRAMS.loop, 4))[2]).toBe("~ notes reducer [ check , check ]");
});

test("a state that is not an object is one row", async () => {
  expect(await rowsAt(SAMPLE_PROGRAMS.functional, -1)).toEqual(["+ State a,b,c"]);
});
