import { findRegistration, installed, send } from "./registration.ts";

/**
 * Tells, whenever it may have changed, whether a stored release is there to be offered.
 * Returns a function that puts it in use for the pages that load afterwards.
 */
export async function watchReleases(
  onOffer: (offered: boolean) => void,
): Promise<(() => Promise<void>) | undefined> {
  const registration = await findRegistration();
  if (!registration) return undefined;

  const review = async (): Promise<void> => {
    await installed(registration);
    const status = await send(registration, "status");
    onOffer(status !== undefined && status.outdated && !status.presenting);
  };
  const lookForRelease = (): void => {
    if (document.hidden) return;
    void review();
    // It fails whenever the server is out of reach, which is what the copy is for.
    registration.update().catch(() => undefined);
  };

  registration.addEventListener("updatefound", () => void review());
  navigator.serviceWorker.addEventListener("controllerchange", () => void review());
  document.addEventListener("visibilitychange", lookForRelease);
  addEventListener("focus", () => void review());
  lookForRelease();

  return async () => void (await send(registration, "take-over"));
}
