import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import "./IconButton.css";

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
