import { spellerOf } from "../../languages/listing.ts";
import type { View } from "../../runtime/moment.ts";
import type { Move } from "../../runtime/move.ts";
import { callText } from "../panels/callText.ts";
import type { Predict } from "../parts.ts";
import type { Setup, Square } from "../puzzle.ts";

/** Where clicks on the board and the code go while a question is open. */
export interface Guesses {
  square?(square: Square): void;
  line?(line: number): void;
  /** The line last guessed. */
  chosen?: number;
}

/** The move that shows each kind of answer. The solver is asked where it would land. */
export const REVEALS: Record<Predict, Move> = {
  square: { by: "mark" },
  line: { by: "step" },
  return: { by: "out" },
};

export function prompt(kind: Predict, { listing }: Setup, { stack: [call] }: View): string {
  if (kind === "square") return "Which square is marked next? Choose it on the board.";
  if (kind === "return")
    return `When ${callText(call, spellerOf(listing))} returns, where does the search carry on?`;
  return `Which line runs next, after line ${call.stop.line}? Choose it in the code.`;
}

/** Whether the question makes sense at this step. */
export function canAsk(kind: Predict, setup: Setup, view: View): boolean {
  return !view.outcome && (kind !== "square" || !!setup.board.nextMark);
}
