import type { ITheme } from "@xterm/xterm";

const TOKENS = {
  background: "surface",
  foreground: "text",
  cursor: "accent",
  cursorAccent: "surface",
  selectionBackground: "accent-wash",
  selectionInactiveBackground: "hover",
  black: "text-faint",
  brightBlack: "text-faint",
  white: "text-soft",
  brightWhite: "text",
  red: "danger",
  brightRed: "danger",
  green: "code-string",
  brightGreen: "code-string",
  yellow: "warning",
  brightYellow: "warning",
  blue: "code-function",
  brightBlue: "code-function",
  magenta: "code-keyword",
  brightMagenta: "code-keyword",
  cyan: "accent",
  brightCyan: "accent-strong",
} satisfies ITheme;

/** xterm.js reads neither `var()` nor `light-dark()`, so the browser resolves each token first. */
export function terminalTheme(): ITheme {
  const probe = document.body.appendChild(document.createElement("span"));
  const colours = Object.entries(TOKENS).map(([name, token]) => {
    probe.style.color = `var(--${token})`;
    return [name, getComputedStyle(probe).color] as const;
  });
  probe.remove();
  return Object.fromEntries(colours);
}

/** Follows the system's theme and the site's toggle. Returns a function that stops. */
export function onThemeChange(listener: () => void): () => void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = new MutationObserver(listener);
  system.addEventListener("change", listener);
  toggle.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => {
    system.removeEventListener("change", listener);
    toggle.disconnect();
  };
}
