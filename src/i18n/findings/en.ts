import { PYTHON } from "../spelling.ts";
import { listEdge, say, type Subject, type Wording } from "./phrase.ts";

type Keyed<Rest> = Subject & { key: string } & Rest;
type Names = readonly string[];

const PLACES = {
  config: say`is not how JavaScript spells it`,
  pythonConfig: say`is misspelt, or was passed as a keyword beside the config`,
  configurable: say`is under ~configurable~, which holds only your own data`,
  compile: say`was given to ~compile~, which ignores it`,
  input: say`is in the input, not in the config`,
};

export const findingsInEnglish = {
  "undeclared-key": (f: Keyed<{ value: string; nearest?: string; hidden: boolean }>): Wording => ({
    title: say`The key ${f.key} was dropped`,
    evidence: f.hidden
      ? say`The input set ${f.key} to ${f.value}, but the input schema leaves that key out.`
      : f.input
        ? say`The input set ${f.key} to ${f.value}, but the state has no such key.`
        : say`${f.node} set ${f.key} to ${f.value}, but the state has no such key.`,
    fix: f.hidden
      ? say`Add ${f.key} to the input schema, or stop passing it.`
      : f.nearest
        ? say`Did you mean ${f.nearest}? If not, declare ${f.key} in the state schema.`
        : say`Declare ${f.key} in the state schema, or write to a key that is there.`,
  }),
  "mutated-state": (f: Keyed<{ before: string }>): Wording => ({
    title: say`${f.node} changed ${f.key} in place`,
    evidence: say`It was given ${f.before} and altered it directly. Such a change is no update: it skips the reducer, and is either lost or leaks into other tasks and earlier snapshots.`,
    fix: say`Leave the argument as it is, and return a new value for ${f.key}.`,
  }),
  "mutating-reducer": (f: Keyed<{ before: string; after: string }>): Wording => ({
    title: say`The reducer of ${f.key} changes its first argument`,
    evidence: say`It turned ${f.before} into ${f.after} in place. Earlier snapshots share that value, and a router after the node makes the update apply twice.`,
    fix: say`Return a new value, as in ${f.code.pureReducer}.`,
  }),
  "duplicated-items": (
    f: Keyed<{ before: string; written: string; after: string; subgraph: boolean }>,
  ): Wording => ({
    title: say`Old items were added to ${f.key} again`,
    evidence: f.input
      ? say`The thread held ${f.before} and the input gave ${f.written}, so the reducer made ${f.after}.`
      : say`It held ${f.before} and ${f.node} returned ${f.written}, so the reducer made ${f.after}.`,
    fix: f.subgraph
      ? say`A subgraph returns its whole list. Call it from a node that returns only the new items, or use a reducer that merges by id.`
      : say`Give only the new items: the reducer keeps the old ones. To replace the list, wrap it in ${f.code.overwrite}.`,
  }),
  "empty-list-kept": (f: Keyed<{ after: string }>): Wording => ({
    title: say`An empty list did not clear ${f.key}`,
    evidence: f.input
      ? say`The input gave ~[]~, which the reducer took as nothing to add. The list is ${f.after}.`
      : say`${f.node} returned ~[]~, which the reducer took as nothing to add. The list is ${f.after}.`,
    fix: say`To clear the list, write ${f.code.overwriteEmpty}.`,
  }),
  "join-ran-twice": (
    f: Subject & { first: Names; second: Names; firstStep: number; secondStep: number },
  ): Wording => ({
    title: say`${f.node} ran once for each branch`,
    evidence: say`It ran in step ${f.firstStep} after ${f.first}, and again in step ${f.secondStep} after ${f.second}. Separate edges do not wait for each other.`,
    fix: say`Use one list edge, ${listEdge(f, [...f.first, ...f.second])}, or add the node with ${f.code.defer}.`,
  }),
  "join-never-ran": (f: Subject & { arrived: Names; missing: Names }): Wording => ({
    title: say`The run ended with ${f.node} still waiting`,
    evidence: say`Its list edge heard from ${f.arrived}, but not from ${f.missing}.`,
    fix: say`If a branch is optional, give each its own edge and add ${f.node} with ${f.code.defer}.`,
  }),
  "goto-plus-edge": (f: Subject & { goto: Names; edge: Names }): Wording => ({
    title: say`${f.node} followed both its ~goto~ and its edge`,
    evidence: say`Its Command went to ${f.goto}, and its edge still led to ${f.edge}. A ~goto~ adds to a node's edges and never replaces them.`,
    fix: say`Remove the edge, and name every way out with ~goto~ and ${f.code.ends}.`,
  }),
  "unknown-destination": (
    f: Subject & { name: string; router?: string; nearest?: string; inParent: boolean },
  ): Wording => ({
    title: say`This graph has no node named ${f.name}`,
    evidence: f.router
      ? say`The router after ${f.node} returned ${f.name}, so the branch ended there without an error.`
      : say`A Command at ${f.node} went to ${f.name}, so the branch ended there without an error.`,
    fix: f.inParent
      ? say`That node is in the parent graph. Return a Command with ${f.code.toParent}.`
      : f.nearest
        ? say`Did you mean ${f.nearest}? Correct the name or, for a router, add a path map that leads there.`
        : say`Name a node of this graph, or ~END~. A router's own labels need a path map.`,
  }),
  "empty-fan-out": (f: Subject & { router?: string; skipped: Names }): Wording => ({
    title: say`The fan-out after ${f.node} was empty`,
    evidence: [
      ...(f.router ? say`The router returned ~[]~` : say`Its Command named no destination`),
      ...(f.skipped.length > 0
        ? say`, so no task started and ${f.skipped} never ran.`
        : say`, so the branch ended there.`),
    ],
    fix: say`When there is nothing to send, go straight to the node that gathers the results, or to ~END~.`,
  }),
  "limit-misplaced": (f: Keyed<{ place: keyof typeof PLACES; limit: number }>): Wording => ({
    title: say`The recursion limit was ignored`,
    evidence: [
      ...say`${f.key} `,
      ...PLACES[f.place === "config" && f.code === PYTHON ? "pythonConfig" : f.place],
      ...say`. The run's limit was ${f.limit}.`,
    ],
    fix: say`Put it at the top of the config, ${f.code.invokeWithLimit}, or preset it with ${f.code.withConfig}.`,
  }),
  "swallowed-interrupt": (f: Subject & { failed: boolean }): Wording => ({
    title: say`${f.node} caught its own pause`,
    evidence: f.failed
      ? say`~interrupt~ pauses with an exception. The node turned it into another error, so nobody was asked.`
      : say`~interrupt~ pauses with an exception. The node went on to return, so nobody was asked.`,
    fix: say`Move ~interrupt~ out of the ~try~ block, or let the error through when ${f.code.isPause}.`,
  }),
  "node-reran": (f: Subject & { printed?: string }): Wording => ({
    title: say`${f.node} started again from its first line`,
    evidence: f.printed
      ? say`A resume repeats all that comes before ~interrupt~. This node printed there both times: ${f.printed}.`
      : say`A resume repeats all that comes before ~interrupt~. That is harmless unless it sends, charges or counts something.`,
    fix: say`Put side effects after ~interrupt~, or in a node or task of their own.`,
  }),
  "one-answer-many-pauses": (
    f: Subject & { answer: string; nodes: Names; pauses: number },
  ): Wording => ({
    title: say`One answer went to ${f.pauses} pauses`,
    evidence: say`Every waiting task of ${f.nodes} received ${f.answer}.`,
    fix: say`Answer each interrupt by its id: ${f.code.resumeById}.`,
  }),
  "restarted-not-resumed": (
    f: Subject & { thread: string; given: string; waiting: Names },
  ): Wording => ({
    title: say`A paused thread was started again`,
    evidence: say`Thread ${f.thread} was waiting at ${f.waiting}. The input ${f.given} dropped that pause and began again on top of the saved state.`,
    fix: say`Answer an interrupt with ${f.code.resume}; pass ${f.code.nothing} to go on from a breakpoint.`,
  }),
};
