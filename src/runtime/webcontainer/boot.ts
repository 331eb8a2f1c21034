import { configureAPIKey, WebContainer } from "@webcontainer/api";
import engineUrl from "../../../.generated/container-engine.json?url";
import { MAILBOX } from "../../engine/container/layout.ts";
import { SETTINGS } from "../settings.ts";
import type { ContainerStatus, Unavailability } from "./container-runtime.ts";
import { DeadlinePassed, within } from "./deadline.ts";
import { selfCheck } from "./self-check.ts";

const BOOT_DEADLINE_MS = 15_000;
const STAGE_DEADLINE_MS = 45_000;
const BEAT_EVERY_MS = 1000;
/** Counted in beats, not in time, so that a page that was itself held up blames nobody. */
const BEATS_BEFORE_GIVING_UP = 8;

async function downloadEngine(): Promise<Record<string, string>> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`The engine's download was answered ${response.status}.`);
  return (await response.json()) as Record<string, string>;
}

async function mount(
  container: WebContainer,
  engine: Promise<Record<string, string>>,
): Promise<void> {
  await container.fs.mkdir(MAILBOX, { recursive: true });
  for (const [path, text] of Object.entries(await engine)) await container.fs.writeFile(path, text);
}

/** The client gives no sign when its container dies: calls just stop being answered. */
function watchHeartbeat(container: WebContainer, alive: AbortSignal, onDeath: () => void): void {
  let unanswered = 0;
  const answered = (): number => (unanswered = 0);
  const heartbeat = setInterval(() => {
    if (++unanswered > BEATS_BEFORE_GIVING_UP) onDeath();
    else container.fs.readdir(MAILBOX).then(answered, () => undefined);
  }, BEAT_EVERY_MS);
  alive.addEventListener("abort", () => clearInterval(heartbeat));
}

/** Boots, mounts and checks the container. Every failure, now or later, goes to `report`. */
export async function boot(
  report: (status: ContainerStatus) => void,
  alive: AbortSignal,
): Promise<WebContainer | undefined> {
  let cause: Unavailability = "not-isolated";
  try {
    if (!crossOriginIsolated) return void report({ kind: "unavailable", cause });
    report({ kind: "starting", stage: "booting" });
    cause = "boot-timeout";
    const engine = downloadEngine();
    // Its failure is reported when it is mounted.
    engine.catch(() => undefined);
    if (SETTINGS.apiKey) configureAPIKey(SETTINGS.apiKey);
    const options = { coep: "require-corp", workdirName: "project" } as const;
    const container = await within(BOOT_DEADLINE_MS, WebContainer.boot(options));

    report({ kind: "starting", stage: "mounting" });
    cause = "boot-failed";
    await within(STAGE_DEADLINE_MS, mount(container, engine));
    watchHeartbeat(container, alive, () => report({ kind: "unavailable", cause: "died" }));

    report({ kind: "starting", stage: "checking" });
    cause = "self-check";
    await within(STAGE_DEADLINE_MS, selfCheck(container, alive));
    report({ kind: "ready" });
    return container;
  } catch (error) {
    if (cause === "boot-timeout" && !(error instanceof DeadlinePassed)) cause = "boot-failed";
    report({ kind: "unavailable", cause, detail: String(error) });
    return undefined;
  }
}
