import { render, type JSX } from "preact";
import { offlineText } from "../../i18n/offline.ts";
import { pageLanguage } from "../progress/page-language.ts";
import { OfflineCopy, type CopyState } from "./offline-copy.ts";

const text = offlineText[pageLanguage()];

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

function sentenceFor(state: CopyState, size: number | undefined): string | undefined {
  switch (state.kind) {
    case "checking":
    case "absent":
      return undefined;
    case "unavailable":
      return text.unavailable[state.cause];
    case "failed":
      return state.usable ? text.updateFailed(text.failed[state.cause]) : text.failed[state.cause];
    case "stored":
      return text.stored(size && megabytes(size));
    default:
      return text[state.kind];
  }
}

function OfflineControls({ copy }: { copy: OfflineCopy }): JSX.Element {
  const [state, size] = [copy.state.value, copy.size.value];
  const { kind } = state;
  const sentence = sentenceFor(state, size);
  const busy = kind === "storing" || kind === "removing";
  const store = text.store(size && megabytes(size));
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
      {kind === "storing" && size && (
        <p class="offline-progress">
          <progress aria-label={text.progressLabel} max={size} value={state.bytes} />
          {text.progress(megabytes(Math.min(state.bytes, size)), megabytes(size))}
        </p>
      )}
    </div>
  );
}

export function showControls(place: Element): void {
  const copy = new OfflineCopy();
  render(<OfflineControls copy={copy} />, place);
  void copy.connect();
}
