/*
 * An edited listing keeps its puzzle's picture. That picture expects only the listing's own
 * frames, and options that match the run, so frames are filtered and the options are read back
 * from the script's `input`.
 */
import { entriesOf } from "../../debugger/panels/values.ts";
import type { Listing, Params, PictureProps, Puzzle, Setup } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import type { Value } from "../../runtime/value.ts";
import { scopeOf } from "./changes.ts";

export interface Origin {
  puzzle: Puzzle;
  params: Params;
}

export function lineText(listing: Listing, line: number): string {
  return listing.lines[line - 1]?.tokens.map(([text]) => text).join("") ?? "";
}

function spell(entries: [string, unknown][]): string {
  return JSON.stringify(entries, (_, item) => (typeof item === "bigint" ? `${item}n` : item));
}

/** The puzzle's setup for this input. A change of size or start can be followed. */
export function setupFor({ puzzle, params }: Origin, input: Value): Setup | undefined {
  const entries = entriesOf(input);
  const { size, width = size, height = size, startX, startY } = Object.fromEntries(entries);
  return [params, { ...params, board: `${width}x${height}`, start: `${startX},${startY}` }]
    .map((guess) => puzzle.configure(guess))
    .find(({ run }) => spell(Object.entries(run.input as object)) === spell(entries));
}

/** Undefined while the listing's function is not running. */
export function propsFor({ listing }: Setup, props: PictureProps): PictureProps | undefined {
  const text = listing.lines.map((_, index) => lineText(listing, index + 1)).join("\n");
  const names = [...text.matchAll(/function (\w+)/g)].map(([, name]) => name);

  function narrowed(moment: Moment): Moment {
    const stack = moment.stack.filter(({ name }) => names.includes(name));
    const own = stack[0] === moment.stack[0];
    return {
      ...moment,
      stack,
      depth: moment.depth - (moment.stack.length - stack.length),
      outer: moment.depth > 1 ? moment.outer : scopeOf(moment),
      returning: own ? moment.returning : undefined,
    };
  }

  const { view } = props;
  const now = narrowed(view);
  if (now.stack.length === 0 && view.outcome?.kind !== "returned") return undefined;
  const previous = view.previous && narrowed(view.previous);
  return {
    ...props,
    view: { ...now, previous: previous?.stack.length ? previous : undefined },
    frame: Math.max(0, now.stack.indexOf(view.stack[props.frame])),
  };
}
