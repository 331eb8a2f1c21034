import { render, type JSX } from "preact";
import { offlineText } from "../../i18n/offline.ts";
import { pageLanguage } from "../progress/page-language.ts";
import { OfflineCopy } from "./offline-copy.ts";

const text = offlineText[pageLanguage()];

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

function sentenceFor(copy: OfflineCopy): string | undefined {
  const [state, python, size] = [copy.state.value, copy.python.value, copy.size.value];
  switch (state.kind) {
    case "checking":
    case "absent":
      return undefined;
    case "unavailable":
      return text.unavailable[state.cause];
    case "storing":
      return python === "incomplete" ? text.python.storing : text.storing;
    case "failed":
      if (python === "incomplete") return text.python.failed(text.failed[state.cause]);
      return state.usable ? text.updateFailed(text.failed[state.cause]) : text.failed[state.cause];
    case "stored": {
      const pythonSize = copy.pythonSize.value;
      const course = text.stored(size && megabytes(size));
      if (!pythonSize) return course;
      return (
        course +
        (python === "complete" ? text.python.stored(megabytes(pythonSize)) : text.python.absent)
      );
    }
    default:
      return text[state.kind];
  }
}

/** Offered once the course itself is stored. */
function PythonButton({ copy, busy }: { copy: OfflineCopy; busy: boolean }): JSX.Element | null {
  const [python, size] = [copy.python.value, copy.pythonSize.value];
  if (!python || !size) return null;
  const absent = python === "absent";
  const press = (): void =>
    void (busy || (absent ? copy.store({ addPython: true }) : copy.removePython()));
  return (
    <button type="button" class="button" aria-disabled={busy} onClick={press}>
      {absent ? text.python.add(megabytes(size)) : text.python.remove}
    </button>
  );
}

function Progress({ done, size }: { done: number; size?: number }): JSX.Element | null {
  if (!size) return null;
  return (
    <p class="offline-progress">
      <progress aria-label={text.progressLabel} max={size} value={done} />
      {text.progress(megabytes(Math.min(done, size)), megabytes(size))}
    </p>
  );
}

function OfflineControls({ copy }: { copy: OfflineCopy }): JSX.Element {
  const [state, size] = [copy.state.value, copy.size.value];
  const { kind } = state;
  const sentence = sentenceFor(copy);
  const busy = kind === "storing" || kind === "removing";
  const addingPython = copy.python.value === "incomplete";
  const store = addingPython ? text.remove : text.store(size && megabytes(size));
  const labels = { failed: text.retry, stored: text.remove, removing: text.remove };
  // One button changes its job, and is never `disabled`, so the keyboard's place is not lost.
  const press = (): void => void (busy || (kind === "stored" ? copy.remove() : copy.store()));

  return (
    <div data-offline={kind}>
      {kind !== "checking" && kind !== "unavailable" && (
        <p class="transfer-buttons">
          <button type="button" class="button" aria-disabled={busy} onClick={press}>
            {kind in labels ? labels[kind as keyof typeof labels] : store}
          </button>
          <PythonButton copy={copy} busy={busy} />
          {kind === "failed" && (
            <button type="button" class="button quiet" onClick={() => void copy.remove()}>
              {text.remove}
            </button>
          )}
        </p>
      )}
      <div role="status">
        {sentence && (
          <p class="transfer-report" data-warning={"cause" in state || undefined}>
            {sentence}
          </p>
        )}
      </div>
      {kind === "storing" &&
        (addingPython ? (
          <Progress done={state.pythonBytes ?? 0} size={copy.pythonSize.value} />
        ) : (
          <Progress done={state.bytes} size={size} />
        ))}
    </div>
  );
}

export function showControls(place: Element): void {
  const copy = new OfflineCopy();
  render(<OfflineControls copy={copy} />, place);
  void copy.connect();
}
