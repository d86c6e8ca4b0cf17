import type { Setup } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import { hasTag } from "../../languages/listing.ts";
import type { Run } from "../../runtime/protocol.ts";
import { narrate } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import type { Origin } from "./puzzlePicture.ts";

/** A sandbox holds one program, so its run needs no name. */
export const RUN: Run = { program: "playground", input: null };

export function setupOf(title: string, listing: Listing, origin?: Origin): Setup {
  const [marks, solves] = [hasTag(listing, "mark"), hasTag(listing, "solution")];
  return {
    run: RUN,
    listing,
    params: {},
    problems: [],
    title,
    board: {},
    tree: {},
    totals: {
      solution: origin?.puzzle.configure(origin.params).totals.solution ?? [
        "solution",
        "solutions",
      ],
      counters: {
        calls: "Calls",
        ...(marks && { marks: "Marks" }),
        // With no solutions named, the way back from each would count as a dead end.
        ...(marks && solves && { deadEnds: "Dead ends" }),
        ...(solves && { solutions: "Solutions" }),
      },
    },
    picture: (props) => <Picture {...props} origin={origin} />,
    narrate: (view) => narrate(view, listing),
  };
}
