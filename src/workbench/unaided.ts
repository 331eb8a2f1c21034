import { createContext } from "preact";

/** Whether the learner is being tested. The workbench then shows what ran, and names no mistake. */
export const Unaided = createContext(false);
