import type * as Actions from "./transfer-actions.tsx";

/** The file format and its validation load when a button is first used. */
export function connectTransfer(section: Element): void {
  const input = section.querySelector("input");
  const status = section.querySelector<HTMLElement>("[role=status]");
  if (!input || !status) return;

  const act = async (action: (actions: typeof Actions) => Promise<void> | void): Promise<void> => {
    const actions = await import("./transfer-actions.tsx").catch(() => undefined);
    if (actions) await action(actions);
    else status.textContent = status.dataset.notLoaded ?? "";
    status.scrollIntoView({ block: "nearest" });
  };

  section.querySelector("[data-export]")?.addEventListener("click", () => {
    void act(({ runExport }) => runExport(status));
  });
  section.querySelector("[data-import]")?.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Or choosing the same file again would be no change.
    input.value = "";
    if (file) void act(({ runImport }) => runImport(file, status));
  });
}
