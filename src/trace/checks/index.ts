/** All that a `checks.ts` needs. */
export type { Check } from "./check.ts";
export {
  ANYTHING,
  containing,
  having,
  inAnyOrder,
  message,
  not,
  ofLength,
  UNSET,
} from "./pattern.ts";
