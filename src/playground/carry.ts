import type { Listing } from "../languages/listing.ts";
import { lineText } from "../languages/listing.ts";
import type { Breakpoint } from "../runtime/move.ts";

/** After an edit, each breakpoint moves to the nearest line that reads the same, or is dropped. */
export function carry(breakpoints: Breakpoint[], from: Listing, to: Listing): Breakpoint[] {
  const moved = breakpoints.flatMap((breakpoint) => {
    if (breakpoint.kind !== "line") return [];
    const text = lineText(from, breakpoint.line).trim();
    const [line] = to.lines
      .flatMap(({ stops }, i) => (stops && lineText(to, i + 1).trim() === text ? i + 1 : []))
      .sort((a, b) => Math.abs(a - breakpoint.line) - Math.abs(b - breakpoint.line));
    return line ? [[line, { ...breakpoint, line }] as const] : [];
  });
  return [...new Map(moved).values()];
}
