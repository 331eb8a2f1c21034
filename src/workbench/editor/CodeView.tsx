import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { editorPhrases } from "../../i18n/editor-phrases.ts";
import { languageServiceText } from "../../i18n/language-service.ts";
import type { Language } from "../../i18n/language.ts";
import { workbenchText } from "../../i18n/workbench.ts";
import { afterLoad } from "../after-load.ts";
import type { Desk } from "../stores/desk.ts";
import { afterEarlyRun } from "./after-early-run.ts";
import type { CodeEditor } from "./code-editor.ts";
import { linesToSkip } from "./opening-line.ts";
import { StaticCode } from "./StaticCode.tsx";
import "./CodeView.css";

interface Props {
  desk: Desk;
  /** Whether WebContainer is the chosen runtime. */
  container: boolean;
  /** Whether an example opens below its imports, for want of room. */
  skipsImports: boolean;
  lang: Language;
}

/** The open file: static text at first, and the editor once the page has loaded. */
export function CodeView({ desk, container, skipsImports, lang }: Props): JSX.Element {
  const text = workbenchText[lang];
  const hint = useId();
  const host = useRef<HTMLDivElement>(null);
  const staticCode = useRef<HTMLDivElement>(null);
  const staticTop = useRef(0);
  const current = useRef(desk);
  current.current = desk;
  const inContainer = useRef(container);
  inContainer.current = container;
  const [editor, setEditor] = useState<CodeEditor>();
  const [failed, setFailed] = useState(false);

  const { name, program, highlighted } = desk.example;
  const file = desk.file.value;
  const code = desk.draft.program.value[file] ?? "";
  const unedited = code === program[file];
  const skip = useMemo(
    () => (skipsImports && unedited ? linesToSkip(file, code) : 0),
    [skipsImports, unedited, file, code],
  );
  const error = desk.stale.value ? undefined : desk.failure.value?.error.location;
  const errorLine = error?.file === file ? error.line : undefined;
  const revealed = desk.revealed.value;
  const spotlight = desk.spotlight.value?.file === file ? desk.spotlight.value : undefined;

  useEffect(() => {
    const create = async (): Promise<CodeEditor> => {
      await afterLoad();
      await afterEarlyRun(current.current.runner.running);
      const { CodeEditor, loadPython } = await import("./code-editor.ts");
      // So that the static code is not replaced by text without colours.
      if (current.current.language === "python") await loadPython();
      staticTop.current = staticCode.current?.scrollTop ?? 0;
      return new CodeEditor({
        parent: host.current as HTMLElement,
        attributes: { "aria-label": text.code, "aria-describedby": hint, tabindex: "0" },
        phrases: editorPhrases[lang],
        lang,
        surroundings: () => ({
          program: current.current.draft.program.value,
          file: current.current.file.value,
          running: current.current.runner.running.value,
          container: inContainer.current,
        }),
        onEdit: (edited) => current.current.draft.edit(current.current.file.value, edited),
      });
    };
    create().then(setEditor, () => setFailed(true));
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);

  useLayoutEffect(() => {
    editor?.show(`${desk.language}/${name}/${file}`, code, { top: staticTop.current, skip });
    editor?.markError(errorLine);
    if (editor) staticTop.current = 0;
  }, [editor, desk, file, code, errorLine]);

  useLayoutEffect(
    () => editor?.language.follow(),
    [editor, name, file, desk.draft.program.value, container],
  );

  useLayoutEffect(() => {
    if (!editor || !revealed) return;
    editor.goTo(revealed.line);
    desk.revealed.value = undefined;
  }, [editor, revealed]);

  useLayoutEffect(() => editor?.highlight(spotlight), [editor, name, file, spotlight]);

  return (
    <div class="code-view">
      <div ref={host} class="code-view-editor" />
      {!editor && (
        <StaticCode
          code={code}
          html={unedited ? highlighted?.[file] : undefined}
          skip={skip}
          element={staticCode}
        />
      )}
      <span id={hint} class="code-view-hint" data-failed={failed || undefined}>
        <span class="code-view-keys">{languageServiceText[lang].keys}</span>
        {failed ? text.editorFailed : text.leaveEditor}
      </span>
    </div>
  );
}
