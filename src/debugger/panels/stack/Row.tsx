import { createRef, type JSX } from "preact";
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
  /** So far out of view that it is not laid out until scrolled to. */
  far: boolean;
}

/** A longer cursor shows only this many choices, round the one being tried. */
const MOST = 9;

function Cursor({ choices }: { choices: Choice[] }): JSX.Element {
  const ahead = choices.findIndex(({ state }) => state === "trying" || state === "waiting");
  const last = choices.length - MOST;
  const from = Math.max(0, ahead < 0 ? last : Math.min(ahead - (MOST >> 1), last));
  const spoken = ({ label, state }: Choice): string => `${label} ${state}`;
  return (
    <span class="stack-cursor" role="img" aria-label={choices.map(spoken).join(", ")}>
      {from > 0 && "…"}
      {choices.slice(from, from + MOST).map((choice) => (
        <span
          data-meaning={choice.state}
          data-long={choice.label.length > 2}
          title={spoken(choice)}
        >
          {choice.label}
        </span>
      ))}
      {from < last && "…"}
    </span>
  );
}

export class Row extends Pure<Props> {
  readonly #row = createRef<HTMLLIElement>();

  override componentWillUnmount(): void {
    // A call may return while its row has the focus, and the debugger's keys must go on working.
    const row = this.#row.current;
    if (row?.contains(document.activeElement)) row.parentElement?.focus({ preventScroll: true });
  }

  override render(): JSX.Element {
    const { call, cursor, line, chosen, lit, far } = this.props;
    const choices: Choice[] = JSON.parse(cursor);
    return (
      <li ref={this.#row} class={far ? "stack-far" : undefined}>
        <button
          type="button"
          class={lit ? "stack-lit" : undefined}
          aria-current={chosen}
          tabIndex={chosen ? 0 : -1}
        >
          <code title={call}>{call}</code>
          {line && <small>line {line}</small>}
          {choices.length > 0 && <Cursor choices={choices} />}
        </button>
      </li>
    );
  }
}
