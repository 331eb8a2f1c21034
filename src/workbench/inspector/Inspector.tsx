import type { JSX } from "preact";
import { inspectorText } from "../../i18n/inspector.ts";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { ActionDock } from "../actions/ActionDock.tsx";
import { Splitter } from "../controls/Splitter.tsx";
import { ViewGuard } from "../controls/ViewGuard.tsx";
import { GraphExplorer } from "../graph/explorer/GraphExplorer.tsx";
import { OutputPane } from "../output/OutputPane.tsx";
import type { Bench } from "../stores/bench.ts";
import { Timeline } from "../timeline/Timeline.tsx";
import { ContainerOffer } from "./ContainerOffer.tsx";
import { EndingAlert } from "./EndingAlert.tsx";
import { StatusBar } from "./StatusBar.tsx";
import { StepPane } from "./StepPane.tsx";
import "./Inspector.css";

/** Every view of the trace on show. */
export function Inspector({ bench, lang }: { bench: Bench; lang: Language }): JSX.Element {
  const desk = bench.desk.value;
  const text = workbenchText[lang];
  const { trace, run, step } = desk.cursor.position.value;
  const graph = run?.graph ?? trace.graphs.at(-1);
  const { waiting, noSteps, noRuns, stepDetails } = inspectorText[lang];
  const empty = desk.unrun.value ? pythonText[lang].pressRun : noRuns;

  return (
    <div class="inspector">
      <StatusBar desk={desk} lang={lang} />
      <EndingAlert desk={desk} lang={lang} />
      <ActionDock bench={bench} lang={lang} />
      <ContainerOffer bench={bench} lang={lang} />
      <div class="inspector-panes">
        <div class="inspector-graph">
          {graph && (
            <ViewGuard cursor={desk.cursor} lang={lang}>
              <GraphExplorer desk={desk} graph={graph} lang={lang} />
            </ViewGuard>
          )}
        </div>
        <Splitter label={text.resizeGraph} />
        <div class="inspector-details">
          <div class="inspector-step" role="group" aria-label={stepDetails} tabIndex={0}>
            {step ? (
              <ViewGuard cursor={desk.cursor} lang={lang}>
                <StepPane cursor={desk.cursor} lang={lang} />
              </ViewGuard>
            ) : (
              <p class="inspector-empty">{!trace.ending ? waiting : run ? noSteps : empty}</p>
            )}
          </div>
          <Splitter label={text.resizeOutput} />
          <OutputPane bench={bench} lang={lang} />
        </div>
      </div>
      <Timeline cursor={desk.cursor} lang={lang} />
    </div>
  );
}
