import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { filesText } from "../../i18n/files.ts";
import type { Language } from "../../i18n/language.ts";
import { pythonText } from "../../i18n/python.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { ENTRY_FILES } from "../../learner/code-language.ts";
import { LIMITS } from "../../trace/limits.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { NameForm } from "../controls/NameForm.tsx";
import { Tabs } from "../controls/Tabs.tsx";
import type { Desk } from "../stores/desk.ts";
import { LONGEST_PATH, pathFrom, pathProblem } from "./file-names.ts";
import "./FileBar.css";

interface Props {
  desk: Desk;
  /** Whether files can be added, renamed and removed. */
  editable: boolean;
  lang: Language;
}

export function FileBar({ desk, editable, lang }: Props): JSX.Element | null {
  const text = filesText[lang];
  const { draft, language } = desk;
  const entry = ENTRY_FILES[language];
  const python = language === "python" ? pythonText[lang] : undefined;
  const file = desk.file.value;
  const files = Object.keys(draft.program.value).sort(
    (a, b) => Number(b === entry) - Number(a === entry),
  );
  const movable = editable && file !== entry;
  const [asking, setAsking] = useState<"add" | "rename">();
  const bar = useRef<HTMLDivElement>(null);
  const keepsFocus = useRef(false);

  useLayoutEffect(() => setAsking(undefined), [file]);
  useLayoutEffect(() => {
    const tab = bar.current?.querySelector<HTMLElement>("[aria-selected=true]");
    const strip = tab?.parentElement;
    if (strip) strip.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.offsetWidth) / 2;
    if (keepsFocus.current) tab?.focus();
    keepsFocus.current = false;
  }, [file, asking]);

  if (!editable && files.length === 1) return null;

  const remove = (): void => {
    keepsFocus.current = true;
    draft.removeFile(file);
  };
  const name = (typed: string): string | undefined => {
    const [path, adding] = [pathFrom(typed, language), asking === "add"];
    if (!adding && path === file) return undefined;
    if (adding && files.length >= LIMITS.programFiles) return text.tooMany(LIMITS.programFiles);
    const others = adding ? files : files.filter((other) => other !== file);
    const problem = pathProblem(path, others, language);
    if (python && problem?.kind === "empty") return python.fileEmpty;
    if (python && problem?.kind === "extension") return python.fileExtension;
    if (problem)
      return text.problems("culprit" in problem ? problem.culprit : "", LONGEST_PATH)[problem.kind];
    if (adding) draft.edit(path, path.endsWith(".json") ? "{}\n" : "");
    else draft.renameFile(file, path);
    desk.chosenFile.value = path;
    return undefined;
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (movable && key === "F2") setAsking("rename");
    if (movable && key === "Delete") remove();
  };

  return (
    <>
      <div ref={bar} class="file-bar" onKeyDown={onKeyDown}>
        <Tabs
          label={workbenchText[lang].files}
          tabs={files.map((path) => ({ id: path, label: path }))}
          selected={file}
          onSelect={(path) => (desk.chosenFile.value = path)}
        />
        {editable && <IconButton icon="plus" label={text.add} onClick={() => setAsking("add")} />}
        {movable && (
          <span class="file-bar-actions">
            <IconButton icon="pencil" label={text.rename} onClick={() => setAsking("rename")} />
            <IconButton icon="trash" label={text.remove} onClick={remove} />
          </span>
        )}
      </div>
      {asking && (
        <div class="file-bar-form">
          <NameForm
            key={asking}
            label={text.name}
            initial={asking === "add" ? "" : file}
            placeholder={python?.fileExample ?? text.example}
            lang={lang}
            onSubmit={name}
            onDone={() => {
              keepsFocus.current = true;
              setAsking(undefined);
            }}
          />
        </div>
      )}
    </>
  );
}
