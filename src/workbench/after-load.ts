/** Resolves after the window's load event: the editor and the engine must not compete with the page. */
export function afterLoad(): Promise<void> {
  return new Promise((resolve) => {
    const soon = (): void => void setTimeout(resolve);
    if (document.readyState === "complete") soon();
    else addEventListener("load", soon, { once: true });
  });
}
