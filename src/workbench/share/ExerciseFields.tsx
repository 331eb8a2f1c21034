import type { JSX } from "preact";
import type { Language } from "../../i18n/language.ts";
import { setExerciseText } from "../../i18n/set-exercise.ts";
import { SHARE_LIMITS } from "../../learner/share/shared.ts";
import { explainTyping, TextBox } from "../actions/TextBox.tsx";
import { Icon } from "../controls/Icon.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import type { ExerciseDraft } from "./exercise-draft.ts";

interface Props {
  draft: ExerciseDraft;
  lang: Language;
}

export function ExerciseFields({ draft, lang }: Props): JSX.Element {
  const text = setExerciseText[lang];
  const { task, inputs, samePath, making, taskProblem } = draft;
  const tried = making.value.kind === "refused";
  const problemOf = (input: string): string | undefined => {
    const reading = tried && draft.read(input);
    return reading && "error" in reading ? explainTyping(reading.error, lang) : undefined;
  };
  const taskProblems = { empty: text.noTask, long: text.longTask(SHARE_LIMITS.taskCharacters) };

  return (
    <fieldset class="exercise-fields" disabled={making.value.kind === "busy"}>
      <div class="sheet-group exercise-fields-task">
        <span class="sheet-label">{text.task}</span>
        <TextBox
          label={text.task}
          text={task.value}
          placeholder={text.taskPlaceholder}
          problem={tried && taskProblem ? taskProblems[taskProblem] : undefined}
          onInput={(typed) => (task.value = typed)}
        />
      </div>
      {Object.entries(draft.starter).map(([path, code], index) => (
        <div key={path} class="sheet-group exercise-fields-starter">
          <span class="sheet-label">{text.starter(path)}</span>
          {index === 0 && <p class="sheet-hint">{text.starterHint}</p>}
          <TextBox
            label={text.starter(path)}
            text={code}
            onInput={(typed) => draft.editStarter(path, typed)}
          />
        </div>
      ))}
      <div class="sheet-group">
        <span class="sheet-label">{text.inputs}</span>
        {inputs.value.map((input, index) => (
          <div class="exercise-fields-input">
            <div class="sheet-group">
              <TextBox
                label={text.input(index + 1)}
                text={input}
                problem={problemOf(input)}
                onInput={(typed) => (inputs.value = inputs.value.with(index, typed))}
              />
            </div>
            {inputs.value.length > 1 && (
              <IconButton
                icon="trash"
                label={text.removeInput(index + 1)}
                onClick={() => (inputs.value = inputs.value.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        <div class="sheet-row">
          {inputs.value.length < SHARE_LIMITS.cases && (
            <button
              type="button"
              class="button"
              onClick={() => (inputs.value = [...inputs.value, inputs.value.at(-1) ?? "{}"])}
            >
              <Icon name="plus" />
              {text.addInput}
            </button>
          )}
          <label class="exercise-fields-path">
            <input
              type="checkbox"
              checked={samePath.value}
              onChange={(event) => (samePath.value = event.currentTarget.checked)}
            />
            {text.samePath}
          </label>
        </div>
      </div>
    </fieldset>
  );
}
