import { createContext } from "preact";

/** The lessons that exist, by slug, in the page's language. */
export type LessonLinks = Readonly<Record<string, { title: string; href: string }>>;

export const Lessons = createContext<LessonLinks>({});
