import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import { Sentence } from "../controls/Sentence.tsx";
import type { Bench } from "../stores/bench.ts";
import { lackOf } from "./lack.ts";

/** The way on for a program that needs a package, a Node module or the network. */
export function ContainerOffer({
  bench,
  lang,
}: {
  bench: Bench;
  lang: Language;
}): JSX.Element | null {
  const text = runtimeText[lang];
  const { choice, container, obstacle } = bench.runtimes;
  const desk = bench.desk.value;
  const failure = desk.failure.value;
  const lack = failure && lackOf(failure.error);
  if (!lack || desk.language === "python" || !choice.offered || container.unavailable.value)
    return null;
  const installs = lack.kind === "package";
  if (!installs && desk.runtime.value === "webcontainer") return null;

  const accept = (): void => {
    bench.chooseRuntime("webcontainer");
    if (installs) bench.outputTab.value = "terminal";
    else if (!obstacle.value) bench.run();
  };
  const switches = obstacle.value === "choice";
  const opensTerminal = installs && !obstacle.value && bench.outputTab.value !== "terminal";

  return (
    <p class="notice container-offer">
      <span>
        <Sentence text={installs ? text.offers.package(lack.name) : text.offers[lack.kind]} />
      </span>
      {(switches || opensTerminal) && (
        <button type="button" class="button" onClick={accept}>
          {switches ? text.useContainer : text.openTerminal}
        </button>
      )}
    </p>
  );
}
