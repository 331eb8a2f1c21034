/** The filters are the address's parameters, named as the fields that they test. */
export const FILTERS = ["topic", "level", "kind", "due"] as const;

export type Fields = Partial<Record<(typeof FILTERS)[number], string>>;

/** A filter that is absent or empty lets every question through. */
export function matches(question: Fields, filter: Fields): boolean {
  return FILTERS.every((name) => !filter[name] || filter[name] === question[name]);
}

export function searchOf(filter: Fields): string {
  const chosen = FILTERS.flatMap((name) => (filter[name] ? [[name, filter[name]]] : []));
  return new URLSearchParams(chosen).toString();
}
