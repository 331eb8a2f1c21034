/** Where the visitor's choices are kept. Inline scripts read them before the first paint. */
export const PREFERENCE_KEYS = {
  theme: "superstep:v1:theme",
  language: "superstep:v1:language",
} as const;

export function remember(preference: keyof typeof PREFERENCE_KEYS, choice: string): void {
  try {
    localStorage.setItem(PREFERENCE_KEYS[preference], choice);
  } catch {
    // With storage blocked or full, the choice holds for this page only.
  }
}
