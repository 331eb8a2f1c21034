import { expect } from "@playwright/test";
import type { Run } from "../../src/trace/model.ts";

/** A run, then the subgraph runs inside it, however deep. */
export function withSubgraphs(run: Run): Run[] {
  const inner = run.steps.flatMap(({ tasks }) => tasks.flatMap((task) => task.subgraphRuns));
  return [run, ...inner.flatMap(withSubgraphs)];
}

const isState = (chunk) => !("__interrupt__" in chunk);

/**
 * The engine streams nothing after a step that wrote nothing. A step that pauses has no snapshot,
 * but the engine streams what its finished tasks wrote.
 */
function snapshotsOf({ steps }: Run) {
  return steps.flatMap(({ committed, index, tasks, after, chunks }) => {
    if (committed) return index === 0 || tasks.some(({ writes }) => writes.length) ? [after] : [];
    return chunks.flatMap(({ mode, value }) =>
      mode === "values" && isState(value) ? [value] : [],
    );
  });
}

const inOrder = (streams) => streams.map((stream) => JSON.stringify(stream)).sort();

function expectRunAsStreamed(run: Run, said, message: string) {
  const values = said.filter(([mode, , chunk]) => mode === "values" && isState(chunk));
  const byPath = Map.groupBy(values, ([, path]) => path.join());
  if (run.outcome.kind === "failed") {
    // The engine drops the chunks that are still queued.
    const streamed = byPath.get("")?.map(([, , chunk]) => chunk) ?? [];
    return expect(snapshotsOf(run).slice(0, streamed.length), message).toEqual(streamed);
  }
  const streamed = [...byPath.values()].map((lines) => [
    lines[0][1].map((part) => part.split(":")[0]).filter((part) => !/^\d+$/.test(part)),
    lines.map(([, , chunk]) => chunk),
  ]);
  const recorded = withSubgraphs(run).map((each) => [each.namespace, snapshotsOf(each)]);
  expect(inOrder(recorded), message).toEqual(inOrder(streamed));
}

/** The recorded runs of one graph must hold the states that the engine gave the program. */
export function expectSnapshotsAsSaid(runs: Run[], said, message: string) {
  const starts = said.flatMap(([what], index) => (what === "run" ? index : []));
  expect(runs.length, message).toBe(starts.length);
  for (const [index, run] of runs.entries()) {
    const lines = said.slice(starts[index], starts[index + 1]);
    const returned = lines.find(([what]) => what === "returned");
    if (run.streamModes.length > 1) expectRunAsStreamed(run, lines, message);
    else if (run.outcome.kind === "finished")
      expect(run.steps.at(-1).after, message).toEqual(returned[1]);
  }
}
