/** Whether to do in full what `npm test` samples to stay short. */
export const TEST_ALL = Boolean(process.env.SUPERSTEP_TEST_ALL);

/** Every `nth` item, or all of them with `SUPERSTEP_TEST_ALL=1`. */
export function sampleOf<T>(items: readonly T[], nth: number): T[] {
  return items.filter((_, index) => TEST_ALL || index % nth === 0);
}
