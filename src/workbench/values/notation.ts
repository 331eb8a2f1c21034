import { createContext } from "preact";
import type { Notation } from "../../trace/python.ts";

/** The language of the trace on show, in which its values are written and typed. */
export const ShownNotation = createContext<Notation>("typescript");
