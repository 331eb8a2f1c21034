import { StateSchema } from "@langchain/langgraph";
import { z } from "zod";

export const State = new StateSchema({ text: z.string() });
