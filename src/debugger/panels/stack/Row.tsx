import { createRef, type JSX } from "preact";
import { Pure } from "../Pure.ts";

interface Props {
  call: string;
  /** Such as "A rejected, B trying": as it is spoken, and cheap to compare. */
  cursor: string;
  /** Shown for programs that have no cursors. */
  line?: number;
  chosen: boolean;
  lit: boolean;
  /** So far down that it is drawn only once scrolled to. */
  deep: boolean;
}

export class Row extends Pure<Props> {
  readonly #row = createRef<HTMLLIElement>();

  override componentWillUnmount(): void {
    // A call may return while its row has the focus, and the debugger's keys must go on working.
    const row = this.#row.current;
    if (row?.contains(document.activeElement)) row.parentElement?.focus({ preventScroll: true });
  }

  override render(): JSX.Element {
    const { call, cursor, line, chosen, lit, deep } = this.props;
    return (
      <li ref={this.#row} class={deep ? "stack-deep" : undefined}>
        <button
          type="button"
          class={lit ? "stack-lit" : undefined}
          aria-current={chosen}
          tabIndex={chosen ? 0 : -1}
        >
          <code>{call}</code>
          {line && <small>line {line}</small>}
          {cursor && (
            <span class="stack-cursor" role="img" aria-label={cursor}>
              {cursor.split(/(?<=[a-z]), /).map((choice) => (
                <span class="shape" data-meaning={choice.split(" ").pop()} title={choice} />
              ))}
            </span>
          )}
        </button>
      </li>
    );
  }
}
