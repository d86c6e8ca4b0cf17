import type { ComponentChildren, JSX } from "preact";
import type { Listing } from "../../../languages/listing.ts";
import { compact, plural } from "../../../text/numbers.ts";
import { Pure } from "../Pure.ts";

interface Props {
  line: Listing["lines"][number];
  number: number;
  state?: "current" | "chosen" | "failed" | "caller";
  note?: string;
  aside?: ComponentChildren;
  hits?: number;
  breakpoint?: "plain" | "conditional";
  tabStop: boolean;
  guessing: boolean;
  guessed: boolean;
}

/** The rest of a line of data is not coloured, since each token is an element to lay out. */
const MOST_TOKENS = 100;

/** How far a wrapped line is set in. One written on two rows keeps its own indents. */
function hangOf({ tokens }: Props["line"]): number {
  const text = tokens.map(([part]) => part).join("");
  return text.includes("\n") ? 0 : Math.min(20, text.length - text.trimStart().length + 4);
}

export class Line extends Pure<Props> {
  override render(): JSX.Element {
    const { line, number, state, note, aside, hits, breakpoint, tabStop, guessing } = this.props;
    return (
      <li
        value={number}
        class={this.props.guessed ? "code-guessed" : undefined}
        data-line={state}
        aria-current={state && state !== "caller" ? "step" : undefined}
      >
        {line.stops || guessing ? (
          <button
            type="button"
            class="code-number"
            data-breakpoint={breakpoint}
            aria-label={`${guessing ? "Choose" : "Breakpoint on"} line ${number}`}
            aria-pressed={guessing ? undefined : !!breakpoint}
            tabIndex={tabStop ? 0 : -1}
          >
            {number}
          </button>
        ) : (
          <span class="code-number">{number}</span>
        )}
        <span class="code-text">
          <code
            style={`--hang:${hangOf(line)}ch`}
            data-twin={line.twin?.map(([text]) => text).join("")}
          >
            {line.tokens
              .slice(0, MOST_TOKENS)
              .map(([text, kind]) => (kind ? <span data-token={kind}>{text}</span> : text))}
            {line.tokens
              .slice(MOST_TOKENS)
              .map(([text]) => text)
              .join("")}
          </code>
          {note && (
            <span class="code-note">
              <span>{note}</span>
            </span>
          )}
        </span>
        {aside && <span class="code-aside">{aside}</span>}
        {hits !== undefined && (
          <span
            class="code-hits"
            title={hits ? `Run ${plural(hits, ["time", "times"])}` : undefined}
          >
            {hits > 0 && `${compact(hits)}×`}
          </span>
        )}
      </li>
    );
  }
}
