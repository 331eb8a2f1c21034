import { dependencies } from "../../../package.json";

/** The pin is exact, so this is the version that runs. */
export const JS_LANGGRAPH: string = dependencies["@langchain/langgraph"];
