/** Typings and learners' code reach the page through here, and so only ever as text. */
export function element(className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement("div"), { className });
  made.append(...children);
  return made;
}
