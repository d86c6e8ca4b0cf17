import type { JSX } from "preact";
import type { Choice } from "../../puzzle.ts";
import { Pure } from "../Pure.ts";

interface Props {
  call: string;
  /** The choices as JSON, which is cheap to compare. */
  cursor: string;
  /** Shown for programs that have no cursors. */
  line?: number;
  chosen: boolean;
  lit: boolean;
  /** Out of view, and so not laid out until scrolled to. */
  far: boolean;
}

/** A longer cursor shows only this many choices, round the one being tried. */
const MOST = 9;

/** A narrow card leaves out the names, to keep the values. */
const PARAMETER = /((?<=\(|, )\w+=)/;

function Cursor({ choices }: { choices: Choice[] }): JSX.Element {
  const ahead = choices.findIndex(({ state }) => state === "trying" || state === "waiting");
  const last = choices.length - MOST;
  const from = Math.max(0, ahead < 0 ? last : Math.min(ahead - (MOST >> 1), last));
  const spoken = choices.map(({ label, state }) => `${label} ${state}`).join(", ");
  return (
    <span class="stack-cursor" role="img" aria-label={spoken}>
      {from > 0 && "…"}
      {choices.slice(from, from + MOST).map(({ label, state }) => (
        <span class={`chip-${state}${label.length > 2 ? " chip-long" : ""}`}>{label}</span>
      ))}
      {from < last && "…"}
    </span>
  );
}

export class Row extends Pure<Props> {
  override render(): JSX.Element {
    const { call, cursor, line, chosen, lit, far } = this.props;
    const choices: Choice[] = JSON.parse(cursor);
    return (
      <li class={far ? "stack-far" : undefined}>
        <button
          type="button"
          class={lit ? "stack-lit" : undefined}
          aria-current={chosen}
          tabIndex={chosen ? 0 : -1}
        >
          <code title={call}>
            {call.split(PARAMETER).map((text, index) => (index % 2 ? <i>{text}</i> : text))}
          </code>
          {line && <small>line {line}</small>}
          {choices.length > 0 && <Cursor choices={choices} />}
        </button>
      </li>
    );
  }
}
