import type Letter from "../state.ts";

export let count = 0;

export function stamp({ text }: typeof Letter.State) {
  return { text: `${text} [${++count}]` };
}
