import type { Params, PictureProps, Puzzle, Setup } from "../../debugger/puzzle.ts";
import { asJson } from "../../runtime/json.ts";
import type { Moment } from "../../runtime/moment.ts";
import type { Value } from "../../runtime/value.ts";
import { scopeOf } from "./subject.ts";

export interface Origin {
  puzzle: Puzzle;
  params: Params;
}

/** The puzzle's setup for this input, unless no options would give it. */
export function setupFor({ puzzle }: Origin, described: Value): Setup | undefined {
  const input = asJson(described) as Record<string, unknown>;
  try {
    const setup = puzzle.configure(puzzle.paramsOf(input as never));
    const same = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(value) === JSON.stringify(input[key]);
    return Object.entries(setup.run.input as object).every(same) ? setup : undefined;
  } catch {
    // The reader may have given the input any shape at all.
    return undefined;
  }
}

/** Undefined while the listing's function is not running. */
export function propsFor({ listing }: Setup, props: PictureProps): PictureProps | undefined {
  function narrowed(moment: Moment): Moment {
    const stack = moment.stack.filter(({ name }) => listing.functions.includes(name));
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
