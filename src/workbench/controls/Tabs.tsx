import type { JSX, TargetedKeyboardEvent } from "preact";
import "./Tabs.css";

interface Props {
  label: string;
  tabs: readonly { id: string; label: string; count?: number; urgent?: boolean }[];
  selected: string;
  onSelect: (id: string) => void;
}

export function Tabs({ label, tabs, selected, onSelect }: Props): JSX.Element {
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const at = tabs.findIndex(({ id }) => id === selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = event.currentTarget.children[(to + tabs.length) % tabs.length] as HTMLElement;
    tab.focus();
    tab.click();
  };

  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === selected}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.label}
          {tab.count ? (
            <span class="tabs-count" data-urgent={tab.urgent || undefined}>
              {tab.count}
            </span>
          ) : null}
        </button>
      ))}
    </div>
  );
}
