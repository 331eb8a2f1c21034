import { catalogue } from "./catalogue.ts";

export const lessonLinkText = catalogue(
  { lesson: (title: string): string => `Lesson: ${title}` },
  { lesson: (title) => `相关课程：${title}` },
);
