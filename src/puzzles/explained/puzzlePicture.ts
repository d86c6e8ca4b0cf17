import type { Params, PictureProps, Puzzle, Setup } from "../../debugger/puzzle.ts";
import { codeOf } from "../../languages/lines.ts";
import { lineText } from "../../languages/listing.ts";
import { pythonName } from "../../languages/pythonName.ts";
import { listingIn } from "../../languages/twin.ts";
import { asJson } from "../../runtime/json.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { type Subject, scopeOf } from "./subject.ts";

export interface Origin {
  puzzle: Puzzle;
  params: Params;
}

/** The options as the program's top level has them, and as in `known` where it has none in sight. */
export function inputIn(moment: Moment, known: object): object {
  const scope = scopeOf(moment, moment.depth - 1);
  return Object.fromEntries(
    Object.entries(known).map(([key, value]) => {
      const held = scope[key] ?? scope[pythonName(key)];
      return [key, held === undefined ? value : asJson(held)];
    }),
  );
}

/** The puzzle's setup for this input, unless no options would give it. */
export function setupFor({ puzzle }: Origin, input: object): Setup | undefined {
  try {
    const setup = puzzle.configure(puzzle.paramsOf(input as never));
    const same = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(value) === JSON.stringify(input[key as keyof object]);
    return Object.entries(setup.run.input as object).every(same) ? setup : undefined;
  } catch {
    // The reader may have given the input any shape at all.
    return undefined;
  }
}

/** Undefined while the listing's function is not running. */
export function propsFor(
  { listing }: Setup,
  subject: Subject,
  props: PictureProps,
): PictureProps | undefined {
  const original = listingIn(listing, subject.listing.language);

  /** A picture goes by the tags of its listing, which belong to every line that still reads the same. */
  function tagged(frame: Frame): Frame {
    const code = subject.lines[frame.stop.line - 1];
    const same = original.lines.find(
      (_, index) => codeOf(lineText(original, index + 1).split("\n")[0]) === code,
    );
    return { ...frame, stop: { ...frame.stop, tag: same?.tag ?? frame.stop.tag } };
  }

  const isOwn = ({ name }: Frame): boolean => listing.functions.includes(name);

  function narrowed(moment: Moment): Moment {
    const stack = moment.stack.filter(isOwn);
    const own = stack[0] === moment.stack[0];
    return {
      ...moment,
      stack: stack.map(tagged),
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
    frame: Math.max(0, view.stack.filter(isOwn).indexOf(view.stack[props.frame])),
  };
}
