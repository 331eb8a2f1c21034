import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./Segmented.css";

interface Props<Option extends string> {
  label: string;
  options: Readonly<Record<Option, string>>;
  value: Option | undefined;
  onChange(option: Option): void;
}

/** A few radio buttons drawn as one control. */
export function Segmented<Option extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Option>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Option[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </div>
  );
}
