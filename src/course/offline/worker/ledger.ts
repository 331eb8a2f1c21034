import type { Release } from "../protocol.ts";

/** Which releases are stored, and which open tabs still need an earlier one. */
export interface Ledger {
  readonly format: "superstep-offline-ledger";
  readonly version: 1;
  readonly current: Release;
  readonly earlier: readonly { readonly release: Release; readonly tabs: readonly string[] }[];
}

export function parseLedger(data: unknown): Ledger | undefined {
  const ledger = data as Partial<Ledger> | null | undefined;
  const known = ledger?.format === "superstep-offline-ledger" && ledger.version === 1;
  return known ? (ledger as Ledger) : undefined;
}

/** The ledger once `release` takes over. Each open tab stays with the release it was loaded from. */
export function handOver(ledger: Ledger | undefined, release: Release, open: string[]): Ledger {
  const earlier = [...(ledger?.earlier ?? [])];
  if (ledger && ledger.current.id !== release.id) {
    const tabs = open.filter((tab) => !earlierReleaseOf(ledger, tab));
    earlier.unshift({ release: ledger.current, tabs });
  }
  return { format: "superstep-offline-ledger", version: 1, current: release, earlier };
}

export function withoutClosedTabs(ledger: Ledger, open: string[]): Ledger {
  const earlier = ledger.earlier.filter(({ tabs }) => tabs.some((tab) => open.includes(tab)));
  return { ...ledger, earlier };
}

export function earlierReleaseOf(ledger: Ledger | undefined, tab: string): Release | undefined {
  return ledger?.earlier.find(({ tabs }) => tabs.includes(tab))?.release;
}

export function releasesIn({ current, earlier }: Ledger): Release[] {
  return [current, ...earlier.map(({ release }) => release)];
}
