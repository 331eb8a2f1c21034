import { devDependencies } from "../../../package.json";

/** The pin is exact, so this is the version that runs. */
export const JS_LANGGRAPH: string = devDependencies["@langchain/langgraph"];
