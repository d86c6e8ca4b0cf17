import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Composite, Value } from "../../../runtime/value.ts";
import { entriesOf, type Spell, sameValue } from "../../../runtime/value.ts";
import { count } from "../../../text/numbers.ts";

interface Props {
  name: string;
  value: Value;
  /** What it held one step earlier, when that is known. */
  before?: { value: Value };
  spell: Spell;
  nested?: boolean;
}

/** A name and its value. One with parts opens as a tree, and stays open from step to step. */
export function Entry({ name, value, before, spell, nested }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const parts = entriesOf(value);
  const shown = spell(value, nested || !parts.length ? 60 : 20);
  const changed = before && !sameValue(value, before.value);
  const flag = (text: string): JSX.Element | string =>
    changed ? <mark title="Changed by the last step">{text}</mark> : text;
  // A row of variables has no room to say only that something is a long array.
  const terse = !nested && !open && Array.isArray(value) && !shown.startsWith("[");
  const label = terse ? flag(name) : [name, nested ? ": " : " = ", flag(shown)];
  if (!parts.length) return <div class="entry">{label}</div>;

  const earlier = before && open && new Map(entriesOf(before.value));
  const { more, uncounted } = value as Composite;
  return (
    <details class="entry" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && (
        <div class="entry-parts">
          {parts.map(([key, part]) => (
            <Entry
              key={key}
              name={key}
              value={part}
              before={earlier ? { value: earlier.get(key) } : undefined}
              spell={spell}
              nested
            />
          ))}
          {!!more && (
            <div class="entry">
              … and {uncounted && "at least "}
              {count(more)} more
            </div>
          )}
        </div>
      )}
    </details>
  );
}
