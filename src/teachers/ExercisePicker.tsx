import type { JSX } from "preact";
import type { Exercise } from "../exercises/schema.ts";

/** The course's exercises by slug, in its order. */
export type BuiltIn = Record<string, Exercise>;

interface Props {
  label: string;
  builtIn: BuiltIn;
  /** A slug, or nothing. */
  value: string;
  /** What the choice of none is called. */
  none: string;
  onPick(slug: string): void;
}

export function ExercisePicker({ label, builtIn, value, none, onPick }: Props): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => currentTarget.value && onPick(currentTarget.value)}
    >
      <option value="">{none}</option>
      {Object.entries(builtIn).map(([slug, { title }]) => (
        <option key={slug} value={slug}>
          {title}
        </option>
      ))}
    </select>
  );
}
