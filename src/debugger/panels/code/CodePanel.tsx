import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spellerOf } from "../../../languages/listing.ts";
import { rove } from "../../controls/keys.ts";
import { Popover } from "../../controls/Popover.tsx";
import type { Session } from "../../session.ts";
import { Breakpoints } from "./Breakpoints.tsx";
import { Line } from "./Line.tsx";
import "./code.css";

interface Props {
  session: Session;
  frame: number;
  /** Whether to show hit counts and the list of breakpoints before any is set. */
  advanced: boolean;
  /** Hides the live values, which could give a prediction away. */
  quiet: boolean;
  extras?: ComponentChildren;
  /** Takes the reader's clicks while a prediction waits for a line. */
  onGuess?(line: number): void;
}

export function CodePanel({
  session,
  frame,
  advanced,
  quiet,
  extras,
  onGuess,
}: Props): JSX.Element {
  const { setup, view, breakpoints, send } = session;
  const { lines } = setup.listing;
  const { outcome, returning, stack } = view;
  const failure = !frame && outcome && "line" in outcome ? outcome : undefined;
  const current = failure?.line ?? stack[frame]?.stop.line;
  const caller = stack[frame + 1]?.stop.line;
  // A waiting caller's note is about its loop, and that line has more room.
  const callerNote =
    lines[caller - 2]?.tag === "loop" && caller - 1 !== current ? caller - 1 : caller;
  const tabStop = lines[current - 1]?.stops ? current : lines.findIndex((line) => line.stops) + 1;
  const detailed = advanced || breakpoints.length > 0;
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    const line = box.querySelector<HTMLElement>("[aria-current]");
    if (!line) return;
    const top = line.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top + line.offsetHeight > box.clientHeight) {
      box.scrollTop += top - box.clientHeight / 2;
    }
  }, [current, setup.listing]);

  function noteOn(line: number): string | undefined {
    if (quiet) return;
    if (line === callerNote && line !== current) {
      const note = setup.note?.(view, frame + 1);
      return note && note !== setup.note?.(view, frame) ? `caller: ${note}` : undefined;
    }
    if (line !== current) return;
    if (failure) return failure.kind === "threw" ? "threw here" : "too deep";
    const value = frame ? undefined : returning?.value;
    return (
      setup.note?.(view, frame) ??
      (value === undefined ? value : `returns ${spellerOf(setup.listing)(value)}`)
    );
  }

  function onClick({ target }: MouseEvent): void {
    const line = Number((target as Element).closest("li")?.value);
    const selecting = !(target as Element).closest("button") && getSelection()?.type === "Range";
    if (!lines[line - 1]?.stops || selecting) return;
    const others = breakpoints.filter((point) => point.kind !== "line" || point.line !== line);
    const had = others.length < breakpoints.length;
    if (onGuess) onGuess(line);
    else
      send({
        type: "breakpoints",
        breakpoints: had ? others : [...others, { kind: "line", line }],
      });
  }

  return (
    <div class="panel code">
      <div class="panel-head">
        <span class="panel-title">Code</span>
        {extras}
        {detailed && (
          <Popover
            class="panel-link tool-opens"
            label={`Breakpoints${breakpoints.length ? ` (${breakpoints.length})` : ""}`}
          >
            {() => <Breakpoints session={session} line={tabStop} />}
          </Popover>
        )}
      </div>
      <div class="code-scroller" ref={scroller}>
        <ol aria-label="Listing" onClick={onClick} onKeyDown={rove}>
          {lines.map((line, index) => {
            const number = index + 1;
            const point = breakpoints.find((each) => "line" in each && each.line === number);
            const here = failure ? "failed" : frame ? "chosen" : "current";
            return (
              <Line
                key={number}
                {...{ line, number }}
                state={number === current ? here : number === caller ? "caller" : undefined}
                note={noteOn(number)}
                hits={detailed ? (view.hits[number] ?? 0) : undefined}
                breakpoint={point && ("nth" in point || point.when ? "conditional" : "plain")}
                tabStop={number === tabStop}
                guessing={!!onGuess}
              />
            );
          })}
        </ol>
      </div>
    </div>
  );
}
