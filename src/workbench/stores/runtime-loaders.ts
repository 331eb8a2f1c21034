import type { Runtime } from "../../runtime/runtime.ts";
import type { ContainerRuntime } from "../../runtime/webcontainer/container-runtime.ts";
import { afterLoad } from "../after-load.ts";

export interface RuntimeLoaders {
  readonly builtin: () => Promise<Runtime>;
  readonly webcontainer: () => Promise<ContainerRuntime>;
}

/** Each runtime is a chunk of its own. */
export const RUNTIME_LOADERS: RuntimeLoaders = {
  async builtin() {
    await afterLoad();
    return (await import("../../runtime/builtin/index.ts")).createBuiltinRuntime();
  },
  async webcontainer() {
    return (await import("../../runtime/webcontainer/index.ts")).createContainerRuntime();
  },
};
