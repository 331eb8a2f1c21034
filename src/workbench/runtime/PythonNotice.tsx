import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { HAS_PYTHON } from "../../runtime/python/asset-urls.ts";
import { Sentence } from "../controls/Sentence.tsx";
import type { Bench } from "../stores/bench.ts";

/** Why a Python program is not running yet, or cannot. */
export function PythonNotice({
  bench,
  lang,
}: {
  bench: Bench;
  lang: Language;
}): JSX.Element | null {
  const text = pythonText[lang];
  const { downloaded, started } = bench.runtimes.python;
  if (!HAS_PYTHON) {
    return (
      <p class="notice" data-warning>
        <span>
          <Sentence text={text.missing} />
        </span>
      </p>
    );
  }
  if (started.value || !bench.desk.value.runner.running.value) return null;
  return (
    <p class="notice">
      <span>
        <strong>{text.loading}</strong> ·{" "}
        {downloaded.value < 100 ? text.downloading : text.starting}
      </span>
      {/* The last tenth of the bar stands for starting. */}
      <progress aria-label={text.loading} max={110} value={downloaded.value} />
    </p>
  );
}
