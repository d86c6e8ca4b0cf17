import type { Condition, Tally } from "../execution.ts";
import type { Interruption } from "../move.ts";
import type { ProgramInfo, Stop } from "../program.ts";
import type { Event } from "./scan.ts";

/** A total that never falls as the run goes on. */
export type Count = (tally: Tally) => number;

/** Each time the count goes up, or only as it reaches `nth`. */
export function counted(count: Count, lands: Event["lands"], nth?: number): Event {
  return {
    lands,
    test: ({ before, after }) =>
      nth === undefined ? count(after) > count(before) : count(before) < nth && count(after) >= nth,
  };
}

/** Leaving one of `stops`: each time, the nth time, or when the conditions hold. */
export function passed(
  stops: number[],
  lands: Event["lands"],
  { nth, when }: { nth?: number; when?: Condition[] },
): Event {
  const hits: Count = (tally) => stops.reduce((sum, stop) => sum + (tally.hits[stop] ?? 0), 0);
  const event = counted(hits, lands, nth);
  if (!when) return event;
  return {
    lands,
    tracepoints: stops.map((stop) => ({ stop, when })),
    test: (span) => span.extent.matches > 0 && event.test(span),
  };
}

/** Entering or leaving the call whose frame is at `depth`, seen from inside it. */
export function shallowerThan(depth: number, lands: Event["lands"]): Event {
  return { lands, test: ({ extent }) => extent.lowDepth < depth };
}

/** The first stop of each line that `wanted` accepts. */
export function lineStops({ stops }: ProgramInfo, wanted: (stop: Stop) => boolean): number[] {
  const firsts = new Map<number, number>();
  stops.forEach((stop, index) => {
    if (wanted(stop) && !firsts.has(stop.line)) firsts.set(stop.line, index);
  });
  return [...firsts.values()];
}

export function breakpointEvent(info: ProgramInfo, breakpoint: Interruption): Event {
  if (breakpoint.kind === "statement") {
    return passed(
      info.stops.flatMap(({ breaks }, stop) => (breaks ? stop : [])),
      "before",
      {},
    );
  }
  if (breakpoint.kind === "watch") {
    const stops = lineStops(info, ({ tag }) => tag === "mark" || tag === "unmark");
    return passed(stops, "after", breakpoint);
  }
  const { line, nth, when } = breakpoint;
  const stops = lineStops(info, (stop) => stop.line === line);
  return passed(stops, "before", { nth, when: when && [when] });
}
