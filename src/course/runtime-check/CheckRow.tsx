import type { JSX } from "preact";
import type { RuntimeCheckText } from "../../i18n/runtime-check.ts";
import { Icon } from "../../workbench/controls/Icon.tsx";
import "./CheckRow.css";
import { explain, type CheckState } from "./report.ts";
import type { Result } from "./run-check.ts";
import type { Check } from "./suite.ts";

interface Props {
  text: RuntimeCheckText;
  check: Check;
  state: CheckState;
  result?: Result;
}

export function CheckRow({ text, check, state, result }: Props): JSX.Element {
  const [reason, ...evidence] = explain(text, result);
  return (
    <li class="check-row" data-check={check.name} data-state={state}>
      <span>
        <code>{check.name}</code>
        {check.kind !== "program" && <small>{text.kinds[check.kind]}</small>}
      </span>
      <span class="check-state">
        {state === "passed" && <Icon name="check" />}
        {state === "failed" && <Icon name="alert" />}
        {state === "running" && <Icon name="busy" />}
        {text.states[state]}
      </span>
      {reason && <p>{reason}</p>}
      {evidence.map((line) => (
        <pre key={line}>{line}</pre>
      ))}
    </li>
  );
}
