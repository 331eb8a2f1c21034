import type { Section } from "../section.ts";
import { drafts } from "./drafts.ts";
import { marks } from "./marks.ts";
import { mocks } from "./mocks.ts";
import { programs } from "./programs.ts";
import { reviews } from "./reviews.ts";

/** All that an export file holds. */
export const SECTIONS: readonly Section[] = [marks, drafts, programs, reviews, mocks];
