// `npm run record [part of a path]...` brings the Python programs' committed traces up to date.
import { isDeepStrictEqual } from "node:util";
import { whyMissing } from "../../runtime/python/toolchain.ts";
import { comparable } from "../../trace/comparable.ts";
import { fold } from "../../trace/fold.ts";
import { readTrace, writeTrace } from "./committed-trace.ts";
import { differencesBetween } from "./differences-between.ts";
import { pythonPrograms } from "./python-programs.ts";
import { runPython } from "./run-python.ts";

const missing = whyMissing("native");
if (missing) {
  console.error(missing);
  process.exit(1);
}

const parts = process.argv.slice(2);
for (const [file, program] of pythonPrograms()) {
  if (parts.length > 0 && !parts.some((part) => file.includes(part))) continue;
  const events = await runPython(program);
  const committed = readTrace(file, program)?.events;
  // Ids are random, so a trace that is still true is left as it is.
  if (committed && isDeepStrictEqual(comparable(committed), comparable(events))) continue;
  writeTrace(file, program, events);
  const trace = fold(events);
  const { ending } = trace;
  const how = ending?.kind === "failed" ? `${ending.error.name}: ${ending.error.message}` : "";
  console.log(`Recorded ${file}: ${ending?.kind}. ${how}`.trim());
  const racing = differencesBetween(trace, fold(await runPython(program, { threads: true })));
  if (Object.keys(racing).length > 0) console.warn("With real threads it differs:", racing);
}
