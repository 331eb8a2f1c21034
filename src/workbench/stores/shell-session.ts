import { signal } from "@preact/signals";
import type { Shell, TerminalSize } from "../../runtime/webcontainer/container-runtime.ts";
import type { Container } from "./container.ts";

/** What a shell is shown on. */
export interface Screen {
  readonly size: TerminalSize;
  print(text: string): void;
}

/** The terminal's shell, and the next one after it ends. */
export class ShellSession {
  readonly state = signal<"opening" | "open" | "ended">("opening");
  readonly #container: Container;
  #shell?: Shell;
  #typedAhead = "";

  constructor(container: Container) {
    this.#container = container;
  }

  async open(screen: Screen): Promise<void> {
    this.state.value = "opening";
    const runtime = await this.#container.open();
    this.#shell = await runtime?.openShell(screen.size, (text) => screen.print(text));
    if (this.#shell) {
      // The pane may have changed size during the boot.
      this.#shell.resize(screen.size);
      if (this.#typedAhead) this.#shell.write(this.#typedAhead);
      this.state.value = "open";
    }
    this.#typedAhead = "";
    await this.#shell?.ended;
    this.#shell = undefined;
    this.state.value = "ended";
  }

  type(input: string): void {
    if (this.state.value === "opening") this.#typedAhead += input;
    else this.#shell?.write(input);
  }

  resize(size: TerminalSize): void {
    this.#shell?.resize(size);
  }

  close(): void {
    this.#shell?.kill();
  }
}
