import { withPythonLimit } from "../spelling.ts";
import { whyText } from "../why.ts";
import { byCode } from "./by-code.ts";

type Why = typeof whyText.en;

const respelt = ({ budget, ends }: Why): Pick<Why, "budget"> & { ends: Partial<Why["ends"]> } => ({
  budget: (...numbers) => withPythonLimit(budget(...numbers)),
  ends: { "out-of-steps": withPythonLimit(ends["out-of-steps"]) },
});

export const whyTextByCode = byCode(whyText, respelt(whyText.en), respelt(whyText.zh));
