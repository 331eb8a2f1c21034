import { catalogue } from "./catalogue.ts";

export const lessonLinkText = catalogue(
  { lesson: (title: string): string => `Lesson: ${title}`, reference: "Explained with an example" },
  { lesson: (title) => `相关课程：${title}`, reference: "详解与示例" },
);
