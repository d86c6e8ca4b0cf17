// Every function here compares a guess with `next`, the view at which the solver says that the
// question's move would land.

import { type Listing, lineText, spellerOf } from "../../languages/listing.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import type { Spell } from "../../runtime/value.ts";
import { callText } from "../panels/callText.ts";
import { sameSquare, squareText } from "../panels/squares.ts";
import type { Sentence, Setup, Square } from "../puzzle.ts";

export interface Verdict {
  right: boolean;
  why: Sentence;
}

export function judgeSquare(
  { board: { nextMark } }: Setup,
  view: View,
  next: View,
  guess: Square,
): Verdict {
  if (!nextMark || next.counters.marks === view.counters.marks) {
    return { right: false, why: ["No square is marked again: the search ends first."] };
  }
  const answer = nextMark.square(next);
  return sameSquare(answer, guess)
    ? {
        right: true,
        why: [`${squareText(answer)} is `, { text: "marked", meaning: "marked" }, " next."],
      }
    : { right: false, why: nextMark.explain(view, next, guess) };
}

/** A first wrong guess is told what is wrong with it, and the next is told the answer. */
export function judgeLine({ listing }: Setup, view: View, next: View, guesses: number[]): Verdict {
  const guess = guesses[guesses.length - 1];
  const right = !next.outcome && next.stack[0].stop.line === guess;
  const never = listing.lines[guess - 1].stops ? "" : `${whyNoStop(listing, guess)} `;
  const why =
    right || next.outcome || guesses.length > 1
      ? never + whyLine(view, next, spellerOf(listing))
      : `${never || `${hint(view, next, guess)} `}Try again.`;
  return { right, why: [why] };
}

function hint(view: View, next: View, guess: number): string {
  const from = view.stack[0].stop.line;
  const waiting = view.stack[1]?.stop.line;
  if (next.counters.calls > view.counters.calls) {
    return `Line ${from} makes a call, which runs before anything else.`;
  }
  if (next.depth >= view.depth) return `Work out line ${from} with the values that this call has.`;
  if (guess === waiting) return `The call on line ${guess} has already been made, and is ending.`;
  return guess < waiting
    ? "This call is ending, and its caller does not start again."
    : "This call is ending, and its caller skips nothing.";
}

function whyNoStop(listing: Listing, line: number): string {
  const text = lineText(listing, line).trim();
  if (!text) return `Line ${line} is blank.`;
  if (!/\w/.test(text))
    return `Line ${line} only closes a block, so there is nothing on it to run.`;
  return listing.functions.some((name) => text.includes(`${name}(`))
    ? `Line ${line} only names the function: a call starts at its first statement.`
    : `Line ${line} has no statement of its own to run.`;
}

function whyLine(view: View, next: View, spell: Spell): string {
  if (next.outcome) return "No line runs next: the program ends here.";
  const [now] = view.stack;
  const [then] = next.stack;
  const [from, to] = [now.stop.line, then.stop.line];
  if (next.counters.calls > view.counters.calls) {
    return `The next thing is a new call, ${callText(then, spell)}, which starts at the top, on line ${to}.`;
  }
  if (next.depth < view.depth) return whyReturn(view, next, spell);
  if (then.stop.kind === "return") {
    return to === from
      ? `The debugger stays on line ${to} for one more step, as the call returns from there.`
      : `This call has nothing left to do, so it returns, on line ${to}.`;
  }
  if (now.stop.kind === "test") {
    return `Line ${from} tests whether the loop goes round, and this time that leads to line ${to}.`;
  }
  if (then.stop.kind === "test") return `The loop's test comes next, on line ${to}.`;
  return to === from
    ? `Line ${to} has more to do.`
    : `This call does not return from line ${from}, so it goes on to line ${to}.`;
}

function whyReturn({ stack: [call, caller] }: View, next: View, spell: Spell): string {
  if (next.outcome || !caller) return `After ${callText(call, spell)}, the program ends.`;
  return (
    `${callText(caller, spell)} has been waiting on line ${caller.stop.line}. ` +
    `It carries on from there with its own variables, so line ${next.stack[0].stop.line} is next.`
  );
}

export interface Option extends Verdict {
  label: string;
}

/** The true place, among those that the common misreadings of recursion would give. */
export function returnOptions({ listing }: Setup, view: View, next: View): Option[] {
  const [call, caller] = view.stack;
  const spell = spellerOf(listing);
  const first = view.stack[view.stack.length - 1];
  const place = (frame: Frame, line: number): string => `${callText(frame, spell)}, line ${line}`;
  const unmark = listing.lines.findIndex((line) => line.tag === "unmark") + 1;
  const top = listing.lines.findIndex((line) => line.stops) + 1;
  const ends = "Nowhere: it ends";
  const then = next.outcome ? undefined : next.stack[0];
  // Calls are named as they stand now, since the caller's variables may change on the way.
  const answer = then ? place(view.stack[view.depth - next.depth] ?? then, then.stop.line) : ends;

  const faults = new Map([[ends, "A return ends only one call. "]]);
  if (caller && unmark) {
    faults.set(place(caller, top), "The caller does not start again. ");
    faults.set(place(caller, unmark), "The caller skips nothing. ");
  } else faults.set(place(call, call.stop.line), "A call that has returned is over. ");
  if (caller && first !== caller) {
    faults.set(place(first, then?.stop.line ?? top), "A return goes back one call, not all. ");
  }
  faults.set(answer, "");

  return [...faults]
    .map(([label, fault]) => ({
      label,
      right: !fault,
      why: [fault + whyReturn(view, next, spell)],
    }))
    .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
}
