import type { JSX } from "preact";

const PATHS = {
  plus: "M3.5 8h9M8 3.5v9",
  minus: "M3.5 8h9",
  fit: "M2.5 5.5v-3h3M10.5 2.5h3v3M13.5 10.5v3h-3M5.5 13.5h-3v-3M6.5 6.5h3v3h-3z",
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9.25 6.75M6.5 13.5h-4v-4M2.5 13.5l4.25-4.25",
  shrink: "M13.25 6.75h-4v-4M13.5 2.5 9.25 6.75M2.75 9.25h4v4M2.5 13.5l4.25-4.25",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  onClick: () => void;
}

export function GraphTool({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet graph-tool"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg width="14" height="14" viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
