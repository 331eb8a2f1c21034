import { linter, lintKeymap, type Diagnostic } from "@codemirror/lint";
import { StateEffect, type Extension } from "@codemirror/state";
import { keymap, type EditorView } from "@codemirror/view";
import type { languageServiceText } from "../../i18n/language-service.ts";
import { element } from "./element.ts";
import type { NodeAdvice, Problem } from "./protocol.ts";
import type { Ask } from "./surroundings.ts";

type Text = (typeof languageServiceText)["en"];

const PAUSE_MS = 400;
const NODES_SHOWN = 3;
const surroundingsChanged = StateEffect.define();

/** The chained form, with the learner's own names. */
function chainedForm(node: string, nodes: string[]): string {
  const shown = new Set([...nodes.slice(0, NODES_SHOWN), node]);
  const calls = [...shown].map((name) => `.addNode(${JSON.stringify(name)}, …)`);
  return ["const graph = new StateGraph(…)", ...calls, ".addEdge(…)", ".compile();"].join("\n  ");
}

function explain(advice: NodeAdvice, text: Text): HTMLElement {
  const node = JSON.stringify(advice.node);
  if (advice.id === "no-such-node") {
    const nearest = advice.nearest && JSON.stringify(advice.nearest);
    return element("cm-advice", text.noSuchNode(node, nearest));
  }
  const reason = advice.id === "unchained" ? text.unchained(node) : text.addedLater(node);
  return element("cm-advice", reason, element("cm-code", chainedForm(advice.node, advice.nodes)));
}

function toDiagnostic(problem: Problem, text: Text): Diagnostic {
  const place = { from: problem.from, to: problem.to, severity: "error" } as const;
  if ("missingPackage" in problem) {
    return { ...place, message: text.missingPackage(JSON.stringify(problem.missingPackage)) };
  }
  const { message, advice } = problem;
  const renderMessage = (): HTMLElement =>
    element("", element("cm-code cm-message", message), advice ? explain(advice, text) : "");
  return { ...place, message, renderMessage };
}

export function underlines(ask: Ask, text: Text): Extension {
  // The linter itself waits for a pause, and drops an answer about an older text.
  const source = async ({ state }: EditorView): Promise<Diagnostic[]> =>
    ((await ask("problems", state)) ?? []).map((problem) => toDiagnostic(problem, text));
  return [
    linter(source, {
      delay: PAUSE_MS,
      needsRefresh: ({ transactions }) =>
        transactions.some(({ effects }) => effects.some((each) => each.is(surroundingsChanged))),
    }),
    keymap.of(lintKeymap),
  ];
}

export function recheck(view: EditorView): void {
  view.dispatch({ effects: surroundingsChanged.of(null) });
}
