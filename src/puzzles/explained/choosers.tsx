/** The controls by which a reader changes what was inferred. */
import type { JSX } from "preact";
import { TAG_WORDS } from "./setup.tsx";
import type { Subject } from "./subject.ts";

export type LineTag = "mark" | "unmark" | "solution";

export function TagChooser({
  line,
  tag = "",
  onChange,
}: {
  line: number;
  tag?: string;
  onChange(tag?: LineTag): void;
}): JSX.Element {
  const isKnown = tag !== "";
  return (
    <select
      class="line-tag"
      data-tag={tag}
      aria-label={`What line ${line} does`}
      tabIndex={isKnown ? 0 : -1}
      value={tag}
      onChange={({ currentTarget }) => onChange((currentTarget.value as LineTag) || undefined)}
    >
      <option value="">{isKnown ? "none of these" : "+"}</option>
      {Object.entries(TAG_WORDS).map(([value, text]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
}

export function ShownChooser({
  subject,
  shown,
  onChange,
}: {
  subject: Subject;
  shown: string[];
  onChange(shown: string[]): void;
}): JSX.Element | null {
  const { state } = subject;
  if (state.length < 2) return null;
  const pairs = state.slice(1).map((other) => [state[0], other]);
  const options = new Set(
    [subject.shown, ...state.map((place) => [place]), ...pairs, state].map((places) =>
      places.join(", "),
    ),
  );
  return (
    <label class="nodes-show">
      <span>Nodes show</span>
      <select
        aria-label="Nodes show"
        value={shown.join(", ")}
        onChange={({ currentTarget: { value } }) => onChange(value ? value.split(", ") : [])}
      >
        {[...options].map((option) => (
          <option value={option}>{option || "the choice"}</option>
        ))}
      </select>
    </label>
  );
}
