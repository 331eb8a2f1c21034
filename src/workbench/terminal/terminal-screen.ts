import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
// As text, or the build would put these styles in every page that can reach this module.
import styles from "@xterm/xterm/css/xterm.css?inline";
import type { TerminalSize } from "../../runtime/webcontainer/container-runtime.ts";
import type { Screen } from "../stores/shell-session.ts";
import { onThemeChange, terminalTheme } from "./theme.ts";

interface Options {
  parent: HTMLElement;
  label: string;
  onInput: (input: string) => void;
  onResize: (size: TerminalSize) => void;
}

/** An xterm.js terminal that fills its parent, in the site's colours. */
export class TerminalScreen implements Screen {
  readonly #terminal: Terminal;
  readonly #observer: ResizeObserver;
  readonly #stopTheming: () => void;
  #afterEscape = false;

  constructor({ parent, label, onInput, onResize }: Options) {
    parent.append(Object.assign(document.createElement("style"), { textContent: styles }));
    Terminal.strings.promptLabel = label;
    const terminal = (this.#terminal = new Terminal({
      fontFamily: getComputedStyle(parent).fontFamily,
      fontSize: 12,
      lineHeight: 1.25,
      minimumContrastRatio: 4.5,
      theme: terminalTheme(),
    }));
    const addon = new FitAddon();
    const fit = (): void => void (parent.clientHeight > 0 && addon.fit());
    terminal.loadAddon(addon);
    terminal.open(parent);
    fit();
    terminal.onData(onInput);
    terminal.onResize(onResize);
    terminal.attachCustomKeyEventHandler((event) => !this.#isForBrowser(event));
    this.#observer = new ResizeObserver(fit);
    this.#observer.observe(parent);
    this.#stopTheming = onThemeChange(() => (terminal.options.theme = terminalTheme()));
  }

  get size(): TerminalSize {
    return { cols: this.#terminal.cols, rows: this.#terminal.rows };
  }

  print(text: string): void {
    this.#terminal.write(text);
  }

  focus(): void {
    this.#terminal.focus();
  }

  destroy(): void {
    this.#stopTheming();
    this.#observer.disconnect();
    this.#terminal.dispose();
  }

  /** Tab completes, so the ways out are Shift+Tab and, as in the editor, Tab after Esc. */
  #isForBrowser({ type, key, shiftKey, ctrlKey }: KeyboardEvent): boolean {
    if (type !== "keydown") return false;
    const leaves = key === "Tab" && (shiftKey || this.#afterEscape);
    this.#afterEscape = key === "Escape";
    return leaves || (ctrlKey && (key === "v" || (key === "c" && this.#terminal.hasSelection())));
  }
}
