/** A slide, and a beat within it. Both count from 0 here, and from 1 in the address. */
export interface Place {
  readonly slide: number;
  readonly beat: number;
}

/** How many beats each slide has. */
export type Beats = readonly number[];

const within = (value: number, count: number): number =>
  Math.max(0, Math.min(count - 1, Math.trunc(value) || 0));

/** The nearest place that the deck has. */
export function confine({ slide, beat }: Place, beats: Beats): Place {
  const index = within(slide, beats.length);
  return { slide: index, beat: within(beat, beats[index] ?? 1) };
}

/** The next or the previous beat. There is none past either end. */
export function neighbour({ slide, beat }: Place, by: 1 | -1, beats: Beats): Place | undefined {
  if (beat + by >= 0 && beat + by < (beats[slide] ?? 0)) return { slide, beat: beat + by };
  const count = beats[slide + by];
  return count === undefined ? undefined : { slide: slide + by, beat: by > 0 ? 0 : count - 1 };
}

export function placeIn(fragment: URLSearchParams, beats: Beats): Place {
  const [slide = 1, beat = 1] = (fragment.get("slide") ?? "").split(".").map(Number);
  return confine({ slide: slide - 1, beat: beat - 1 }, beats);
}

export function placeText({ slide, beat }: Place): string {
  return beat === 0 ? `${slide + 1}` : `${slide + 1}.${beat + 1}`;
}
