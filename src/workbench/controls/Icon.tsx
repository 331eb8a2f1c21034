import type { JSX } from "preact";

const OUTLINED = {
  reset: "M2.75 2.75v3.5h3.5M3 6.2A5.25 5.25 0 1 1 2.9 9.3",
  first: "M4 3.5v9M12 3.5 7.5 8l4.5 4.5",
  previous: "M10 3.5 5.5 8l4.5 4.5",
  next: "M6 3.5 10.5 8 6 12.5",
  last: "M12 3.5v9M4 3.5 8.5 8 4 12.5",
  arrow: "M2.5 8h11M9.5 4l4 4-4 4",
  alert: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M8 4.75V8.5M8 11v.1",
  plus: "M8 3.25v9.5M3.25 8h9.5",
  close: "m4 4 8 8M12 4l-8 8",
  expand: "m4.5 6.5 3.5 3.5 3.5-3.5",
  folder: "M2 3.5h4.25l1.5 1.75H14v7.5H2z",
  copy: "M5.75 5.75h7.5v7.5h-7.5zM2.75 10.25v-7.5h7.5",
  link: "m6.25 9.75 3.5-3.5M7.25 4.25l1-1a3.18 3.18 0 0 1 4.5 4.5l-1 1M8.75 11.75l-1 1a3.18 3.18 0 0 1-4.5-4.5l1-1",
  trash: "M2.75 4.25h10.5M6.25 4V2.5h3.5V4M4.25 4.5l.5 9h6.5l.5-9",
  pencil: "m10.5 2.75 2.75 2.75-7.5 7.5-3.25.5.5-3.25z",
  check: "m3 8.5 3.25 3.25L13 4.5",
  record: "M2.75 2.75v3.5h3.5M3 6.2A5.25 5.25 0 1 1 2.9 9.3M8.25 5.5v2.75l1.75 1",
  download: "M8 2.25v8M4.75 7 8 10.25 11.25 7M2.75 11v2.5h10.5V11",
  upload: "M8 10.25v-8M4.75 5.5 8 2.25l3.25 3.25M2.75 11v2.5h10.5V11",
  busy: "M8 2.25A5.75 5.75 0 1 1 2.25 8",
};

const FILLED = {
  play: "M4.75 3.25v9.5L12.5 8z",
  pause: "M4.5 3.75h1.25v8.5H4.5zM10.25 3.75h1.25v8.5h-1.25z",
  stop: "M4.25 4.25h7.5v7.5h-7.5z",
};

const PATHS = { ...OUTLINED, ...FILLED };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg
      data-icon={name}
      width="14"
      height="14"
      viewBox="0 0 16 16"
      aria-hidden="true"
      fill={name in FILLED ? "currentColor" : "none"}
      stroke="currentColor"
      stroke-width="1.6"
      stroke-linecap="round"
      stroke-linejoin="round"
      style="flex:none"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
