import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { spellerOf } from "../../../languages/listing.ts";
import { rove } from "../../controls/keys.ts";
import { Popover } from "../../controls/Popover.tsx";
import { PanelHead } from "../../layout/PanelHead.tsx";
import { onDemand } from "../../onDemand.tsx";
import type { Guesses } from "../../practice/asking.ts";
import type { Session } from "../../session.ts";
import { Fill } from "../Fill.tsx";
import { useRowsInView } from "../useRowsInView.ts";
import { Line } from "./Line.tsx";
import "./code.css";

const Breakpoints = onDemand(
  "The list of breakpoints",
  async () => (await import("./Breakpoints.tsx")).Breakpoints,
);

/** Of a longer listing, only the lines in view are drawn, and none is wrapped. */
const MOST_DRAWN = 300;

interface Props {
  session: Session;
  frame: number;
  /** Whether to show hit counts and the list of breakpoints before any is set. */
  advanced: boolean;
  extras?: ComponentChildren;
  /** An open question. It hides the live values, which could give it away. */
  guesses?: Guesses;
}

export function CodePanel({ session, frame, advanced, extras, guesses }: Props): JSX.Element {
  const { setup, view, breakpoints, send } = session;
  const onGuess = guesses?.line;
  const { lines } = setup.listing;
  const { outcome, returning, stack } = view;
  const failure = !frame && outcome && "line" in outcome ? outcome : undefined;
  const current = failure?.line ?? stack[frame]?.stop.line;
  // At the end, the listing rests where the search did.
  const followed = current ?? (view.last ?? view.previous)?.stack[0]?.stop.line;
  const caller = stack[frame + 1]?.stop.line;
  // A waiting caller's note is about its loop, and that line has more room.
  const callerNote =
    lines[caller - 2]?.tag === "loop" && caller - 1 !== current ? caller - 1 : caller;
  const detailed = advanced || breakpoints.length > 0;
  const scroller = useRef<HTMLDivElement>(null);
  const inView = useRowsInView(scroller, 60);
  const long = lines.length > MOST_DRAWN;
  const [from, to] = long ? inView : [0, lines.length];
  const drawn = lines.slice(from, to);
  const asides = useMemo(
    () => drawn.map((_, index) => setup.aside?.(from + index + 1)),
    [setup, from, to],
  );
  const choosable = (line?: { stops: boolean }): boolean => !!line && (line.stops || !!onGuess);
  const tabStop = choosable(drawn[current - 1 - from])
    ? current
    : from + drawn.findIndex(choosable) + 1;

  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    function follow(): void {
      const line = box
        .querySelector(long ? "li" : `li[value="${followed}"]`)
        ?.getBoundingClientRect();
      if (!line || !followed) return;
      const top = long
        ? (followed - 1) * line.height - box.scrollTop
        : line.top - box.getBoundingClientRect().top;
      const margin = Math.min(line.height, box.clientHeight / 5);
      if (top < margin || top + line.height + margin > box.clientHeight) {
        box.scrollTop += top - (box.clientHeight - line.height) / 2;
      }
    }
    // It reports once at the start, after layout and before paint, so a step forces no layout.
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [followed, setup.listing]);

  function noteOn(line: number): string | undefined {
    if (guesses) return;
    if (line === callerNote && line !== current) {
      const note = setup.note?.(view, frame + 1);
      return note && note !== setup.note?.(view, frame) ? `caller: ${note}` : undefined;
    }
    if (line !== current) return;
    if (failure) return failure.kind === "threw" ? "threw here" : "too deep";
    const value = frame ? undefined : returning?.value;
    return (
      setup.note?.(view, frame) ??
      (value === undefined
        ? value
        : `${stack[0].stop.yields ? "yields" : "returns"} ${spellerOf(setup.listing)(value)}`)
    );
  }

  function onClick({ target }: MouseEvent): void {
    const line = Number((target as Element).closest("li")?.value);
    const selecting = !(target as Element).closest("button") && getSelection()?.type === "Range";
    if (!choosable(lines[line - 1]) || selecting) return;
    if ((target as Element).closest(".code-aside")) return;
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
      <PanelHead session={session} id="code" title="Code">
        {extras}
        {detailed && (
          <Popover
            class="panel-link tool-opens"
            label={`Breakpoints${breakpoints.length ? ` (${breakpoints.length})` : ""}`}
          >
            {() => <Breakpoints session={session} line={tabStop} />}
          </Popover>
        )}
      </PanelHead>
      <Fill>
        <div class="code-scroller" ref={scroller} data-long={long}>
          <ol
            aria-label="Listing"
            style={`--digits:${Math.max(2, `${lines.length}`.length)};--above:${from};--below:${lines.length - from - drawn.length}`}
            onClick={onClick}
            onKeyDown={(event) => (event.target as Element).matches(".code-number") && rove(event)}
          >
            {drawn.map((line, index) => {
              const number = from + index + 1;
              const point = breakpoints.find((each) => "line" in each && each.line === number);
              const here = failure ? "failed" : frame ? "chosen" : "current";
              return (
                <Line
                  key={number}
                  {...{ line, number }}
                  state={number === current ? here : number === caller ? "caller" : undefined}
                  note={noteOn(number)}
                  aside={asides[index]}
                  hits={detailed ? (view.hits[number] ?? 0) : undefined}
                  breakpoint={point && ("nth" in point || point.when ? "conditional" : "plain")}
                  tabStop={number === tabStop}
                  guessing={!!onGuess}
                  guessed={number === guesses?.chosen}
                />
              );
            })}
          </ol>
        </div>
      </Fill>
    </div>
  );
}
