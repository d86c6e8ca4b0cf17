import type { Listing, Setup } from "../../debugger/puzzle.ts";
import type { Run } from "../../runtime/protocol.ts";
import type { Origin } from "./borrow.ts";
import { narrate } from "./narrate.ts";
import { Picture } from "./Picture.tsx";

/** A sandbox holds one program, so its run needs no name. */
export const RUN: Run = { program: "playground", input: null };

export function hasTag({ lines }: Listing, name: string): boolean {
  return lines.some(({ tag }) => tag === name);
}

export function setupOf(title: string, listing: Listing, origin?: Origin): Setup {
  const [marks, solves] = [hasTag(listing, "mark"), hasTag(listing, "solution")];
  return {
    run: RUN,
    listing,
    params: {},
    problems: [],
    title,
    noun: origin?.puzzle.configure(origin.params).noun ?? ["solution", "solutions"],
    counters: {
      calls: "Calls",
      ...(marks && { marks: "Marks" }),
      // With no solutions named, the way back from each would count as a dead end.
      ...(marks && solves && { deadEnds: "Dead ends" }),
      ...(solves && { solutions: "Solutions" }),
    },
    picture: (props) => <Picture {...props} origin={origin} />,
    narrate: (view) => narrate(view, listing),
  };
}
