import type { JSX } from "preact";
import "./form.css";

interface Props {
  label: string;
  value: string;
  /** What each value is called. */
  options: Record<string, string>;
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: Props): JSX.Element {
  return (
    <label class="puzzle-field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(options).map(([key, name]) => (
          <option value={key}>{name}</option>
        ))}
      </select>
    </label>
  );
}
