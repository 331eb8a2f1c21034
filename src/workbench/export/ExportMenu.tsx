import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { exportText } from "../../i18n/export.ts";
import type { Language } from "../../i18n/language.ts";
import type { Desk } from "../stores/desk.ts";
import { FORMATS, savers, type Format } from "./formats.ts";
import "./ExportMenu.css";

const MOVES: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** It stays open after a download, to say how that went and because one often wants two. */
export function ExportMenu({ desk, lang }: { desk: Desk; lang: Language }): JSX.Element {
  const text = exportText[lang];
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [message, setMessage] = useState("");
  const offered = savers(desk, lang);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);

  const about = (format: Format): string =>
    format === "project" && desk.language === "python"
      ? text.pythonProject
      : text.formats[format].about;
  const save = async (format: Format): Promise<void> => {
    try {
      setMessage(text.working);
      setMessage((await offered[format]?.()) ?? text.nothingYet);
    } catch {
      setMessage(text.failed);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    const from = buttons.findIndex((button) => button === event.target);
    buttons.at((from + move) % buttons.length)?.focus();
  };

  return (
    <>
      <ul ref={list} onKeyDown={onKeyDown}>
        {FORMATS.map((format) => (
          <li key={format}>
            <button
              type="button"
              aria-describedby={id + format}
              aria-disabled={!offered[format]}
              onClick={() => void save(format)}
            >
              {text.formats[format].name}
            </button>
            <small id={id + format}>{about(format)}</small>
          </li>
        ))}
      </ul>
      {desk.stale.value && <p>{text.stale}</p>}
      <p role="status">{message}</p>
    </>
  );
}
