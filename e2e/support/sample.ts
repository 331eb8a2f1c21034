/** Every `nth` item, to keep `npm test` short, or all of them with `SUPERSTEP_TEST_ALL=1`. */
export function sampleOf<T>(items: readonly T[], nth: number): T[] {
  return items.filter((_, index) => process.env.SUPERSTEP_TEST_ALL || index % nth === 0);
}
