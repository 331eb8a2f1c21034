import * as fc from "fast-check";
import { expect, test } from "vitest";
import { frameReader, frameWriter } from "./framing.ts";

function read(chunks) {
  const heard = { frames: [], text: "", damaged: 0 };
  const feed = frameReader("p1", {
    frame: (json) => heard.frames.push(JSON.parse(json)),
    text: (text) => (heard.text += text),
    damaged: () => heard.damaged++,
  });
  chunks.forEach(feed);
  return heard;
}

/** As the container's terminal delivers text: CRLF, cut at any byte, each piece decoded alone. */
function throughTerminal(text, cuts) {
  const bytes = Buffer.from(text.replaceAll("\n", "\r\n"));
  const places = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  return places.slice(1).map((end, i) => bytes.subarray(places[i], end).toString());
}

const message = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("中文 🥟", "\r\n", "\ud83e", "@superstep:p1:0:2:[]\n", "\\u4e2d"),
);
const noise = fc.constantFrom("", "\n", "warning\n", "no line break", "@superstep:p2:0:2:[]\n");

test("every message arrives whole and in order, however the terminal cuts and mixes it", async () => {
  const parts = fc.array(fc.tuple(noise, message), { minLength: 1 });
  await fc.assert(
    fc.property(parts, fc.array(fc.nat(), { maxLength: 60 }), (sent, cuts) => {
      const frame = frameWriter("p1");
      const output = sent.map(([other, text]) => other + frame(JSON.stringify([text]))).join("");
      expect(read(throughTerminal(output, cuts))).toEqual({
        frames: sent.map(([, text]) => [text]),
        text: sent.map(([other]) => other).join(""),
        damaged: 0,
      });
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("a lost, repeated or shortened frame is noticed, once", () => {
  const frame = frameWriter("p1");
  const [first, second, third] = ["[1]", "[22]", "[3]"].map(frame);
  for (const next of ["", first, second.replace("22", "2")]) {
    expect(read([first, next, third, third])).toEqual({ frames: [[1]], text: "", damaged: 1 });
  }
});
