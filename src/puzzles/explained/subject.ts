import type { Expression } from "../../languages/expression.ts";
import { codeOf } from "../../languages/lines.ts";
import { type Listing, lineText, spellerOf } from "../../languages/listing.ts";
import type { Explanation } from "../../runtime/explanation.ts";
import type { Frame, Moment, View } from "../../runtime/moment.ts";
import type { Spell, Variables } from "../../runtime/value.ts";

/** What is said only of a reader's own code. Chapters go without it, to keep their scripts small. */
export interface Detail {
  /** What the statement that is about to run will do, in a sentence. */
  action(subject: Subject, view: View): string | undefined;
  /** The expression on a waiting frame's line, with the results that it has put into `scope`. */
  settle(
    subject: Subject,
    moment: Moment,
    frame: number,
    expression: Expression,
    scope: Variables,
  ): Expression;
}

/** A program's text with what was learnt of it: all that its views are drawn from. */
export interface Subject extends Explanation {
  listing: Listing;
  /** Without comments. */
  lines: string[];
  spell: Spell;
  detail?: Detail;
}

export function subjectOf(listing: Listing, explanation: Explanation, detail?: Detail): Subject {
  const lines = listing.lines.map((_, index) => codeOf(lineText(listing, index + 1)));
  return { ...explanation, listing, lines, spell: spellerOf(listing), detail };
}

export function isSearch({ search }: Subject, frame?: Frame): boolean {
  return !!frame && search.includes(frame.name);
}

/** What a call can see. With `frame` 1, that is what outlives the innermost call. */
export function scopeOf({ stack, outer }: Moment, frame = 0): Variables {
  return { ...outer, ...stack[frame]?.variables };
}

/** What the search can see from a frame, though a helper be running or the search be over. */
export function searchScope(subject: Subject, view: View, frame = 0): Variables {
  const index = view.stack.findIndex((one, at) => at >= frame && isSearch(subject, one));
  if (index >= 0) return scopeOf(view, index);
  return {
    ...(view.last && scopeOf(view.last)),
    ...scopeOf(view, frame),
    ...(view.last && pick(scopeOf(view.last), subject.changed)),
  };
}

function pick(scope: Variables, names: string[]): Variables {
  return Object.fromEntries(Object.entries(scope).filter(([name]) => names.includes(name)));
}
