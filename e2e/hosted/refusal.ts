import type { BuildSettings, Environment } from "../../src/cli/build-settings.ts";

/** Why the hosted runtime must not be checked here, if there is a reason. */
export function refusal(env: Environment, { runtime }: BuildSettings): string | undefined {
  if (!["", "0", "false"].includes(env.CI?.toLowerCase() ?? "")) {
    return "check:webcontainer contacts StackBlitz, so it does not run in CI. Run it on your own machine.";
  }
  if (runtime.webcontainer) return undefined;
  return "SUPERSTEP_WEBCONTAINER=off leaves WebContainer out, so there is nothing to check.";
}
