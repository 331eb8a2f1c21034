import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Language } from "../../i18n/language.ts";
import { runtimeText } from "../../i18n/runtime.ts";
import type { Container } from "../stores/container.ts";
import { ShellSession } from "../stores/shell-session.ts";
import type { TerminalScreen } from "./terminal-screen.ts";

interface Props {
  container: Container;
  lang: Language;
  hidden: boolean;
}

/** The shell on its screen. Both live for as long as this is mounted. */
export function ShellView({ container, lang, hidden }: Props): JSX.Element {
  const text = runtimeText[lang];
  const host = useRef<HTMLDivElement>(null);
  const session = useMemo(() => new ShellSession(container), [container]);
  const [screen, setScreen] = useState<TerminalScreen>();
  const [failed, setFailed] = useState(false);
  const state = failed ? "not-loaded" : session.state.value;

  useEffect(() => {
    const create = async (): Promise<TerminalScreen> => {
      const { TerminalScreen } = await import("./terminal-screen.ts");
      return new TerminalScreen({
        parent: host.current as HTMLElement,
        label: text.terminalInput,
        onInput: (input) => session.type(input),
        onResize: (size) => session.resize(size),
      });
    };
    create().then(setScreen, () => setFailed(true));
  }, []);

  useEffect(() => {
    if (!screen) return undefined;
    void session.open(screen);
    return () => {
      session.close();
      screen.destroy();
    };
  }, [screen]);

  // On a phone the terminal is below the fold.
  useEffect(() => {
    if (!hidden) host.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [hidden]);

  // Someone who is arrowing through the tabs, or typing elsewhere, keeps their place.
  useEffect(() => {
    if (!hidden && !document.activeElement?.matches(":focus-visible")) screen?.focus();
  }, [screen, hidden]);

  const restart = (): void => {
    if (!screen) return;
    void session.open(screen);
    screen.focus();
  };

  return (
    <div class="shell-view" hidden={hidden} data-shell={state}>
      <div ref={host} class="shell-view-screen" />
      <span class="shell-view-hint">{text.leaveTerminal}</span>
      <div aria-live="polite">
        {state !== "open" && (
          <p class="notice">
            <span>{text.shell[state]}</span>
            {state === "ended" && (
              <button type="button" class="button" onClick={restart}>
                {text.restartShell}
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
