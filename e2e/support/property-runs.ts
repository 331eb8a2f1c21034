function wholeNumber(name: string, least: number): number | undefined {
  const text = process.env[name];
  if (!text) return undefined;
  if (/^-?\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${name} must be a whole number, ${least} or more, but is "${text}".`);
}

/** fast-check's parameters: a quick run with a fixed seed, unless the environment asks for another. */
export function propertyRuns(quickRuns: number): { seed: number; numRuns: number } {
  return {
    seed: wholeNumber("SUPERSTEP_PROPERTY_SEED", -(2 ** 31)) ?? 1,
    numRuns: wholeNumber("SUPERSTEP_PROPERTY_RUNS", 1) ?? quickRuns,
  };
}
