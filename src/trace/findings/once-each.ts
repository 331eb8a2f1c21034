import type { Graph } from "../events.ts";
import type { Finding } from "./finding.ts";

/** A node that makes up key names as it goes has made one mistake, not a thousand. */
const MOST_OF_A_KIND_AT_A_NODE = 5;

/** Keeps the first report of each mistake, and drops those that only follow from another. */
export function onceEach(found: readonly Finding[]): Finding[] {
  // A graph that is built again and again by the same lines counts as one.
  const shapes = new Map<string, number>();
  const shapeIds = new Map<Graph, number>();
  for (const graph of new Set(found.map(({ run }) => run.graph))) {
    const shape = JSON.stringify([graph.nodes, graph.edges]);
    shapes.set(shape, shapes.get(shape) ?? shapes.size);
    shapeIds.set(graph, shapes.get(shape) ?? 0);
  }

  const subjectsAt = new Map<string, Set<string>>();
  const firsts = found.filter((finding) => {
    const place = `${finding.id} ${shapeIds.get(finding.run.graph)} ${finding.node}`;
    const subjects = subjectsAt.get(place) ?? new Set();
    const subject = subjectOf(finding);
    if (subjects.has(subject) || subjects.size === MOST_OF_A_KIND_AT_A_NODE) return false;
    subjectsAt.set(place, subjects.add(subject));
    return true;
  });
  return firsts.filter((finding) => !firsts.some((other) => followsFrom(finding, other)));
}

function subjectOf({ evidence }: Finding): string {
  if ("place" in evidence) return `${evidence.place} ${evidence.key}`;
  return "key" in evidence ? evidence.key : "name" in evidence ? evidence.name : "";
}

function followsFrom(finding: Finding, cause: Finding): boolean {
  if (finding.run !== cause.run) return false;
  switch (finding.id) {
    case "join-ran-twice":
      return cause.id === "goto-plus-edge" && cause.severity === "warning";
    case "join-never-ran":
      return cause.id === "empty-fan-out" && cause.evidence.skipped.includes(finding.node);
    case "undeclared-key":
      return (
        cause.id === "restarted-not-resumed" &&
        cause.step === finding.step &&
        finding.evidence.key === "resume"
      );
    case "node-reran":
      return cause.id === "one-answer-many-pauses" && finding.severity === "note";
    default:
      return false;
  }
}
