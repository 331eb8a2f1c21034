/** What the learner thinks of each myth, which is named by its folder. */
import { raiseMark, readMark } from "./marks.ts";

export const VERDICTS = ["true", "partly", "false"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Each choice has a mark that holds when it was made, so the latest stands after any merge. */
function votedAt(myth: string, choice: Verdict): number {
  return readMark({ kind: "vote", id: `${myth}/${choice}` });
}

export function voteOn(myth: string): Verdict | undefined {
  const cast = VERDICTS.filter((choice) => votedAt(myth, choice) > 0);
  return cast.sort((a, b) => votedAt(myth, b) - votedAt(myth, a))[0];
}

/** A vote can be changed until the myth is settled. */
export function castVote(myth: string, choice: Verdict): void {
  if (isSettled(myth)) return;
  // The clock may have been set back since the last vote.
  const value = Math.max(Date.now(), ...VERDICTS.map((each) => votedAt(myth, each) + 1));
  raiseMark({ kind: "vote", id: `${myth}/${choice}`, value });
}

/** Notes that the verdict was read. With no vote, the myth stays open. */
export function settle(myth: string): void {
  if (voteOn(myth)) raiseMark({ kind: "settled", id: myth, value: 1 });
}

export function isSettled(myth: string): boolean {
  return readMark({ kind: "settled", id: myth }) > 0 && voteOn(myth) !== undefined;
}
