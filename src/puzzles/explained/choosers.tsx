/** The controls by which a reader changes what was inferred. */
import type { JSX } from "preact";
import type { Subject } from "./subject.ts";

const TAGS = { mark: "○ mark", unmark: "unmark", solution: "◆ solution" };
export type LineTag = keyof typeof TAGS;

export function TagChooser({
  line,
  tag = "",
  onChange,
}: {
  line: number;
  tag?: string;
  onChange?(tag?: LineTag): void;
}): JSX.Element | null {
  const isKnown = Object.hasOwn(TAGS, tag);
  if (!onChange)
    return isKnown ? (
      <span class="line-tag" data-tag={tag}>
        {TAGS[tag as LineTag]}
      </span>
    ) : null;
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
      {Object.entries(TAGS).map(([value, text]) => (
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
