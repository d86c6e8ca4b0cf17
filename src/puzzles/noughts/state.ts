import type { Choice } from "../../debugger/puzzle.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { named } from "../kit/board/geometry.ts";
import { cursorOf } from "../kit/cursor.ts";
import { isListOf, isNumber, isNumbers, isString, typed } from "../kit/variables.ts";
import { type Position, squareAt } from "./rules.ts";

/** What a game's options settle. */
export interface Game {
  position: Position;
  order: number[];
  /** Whether the listing is alpha-beta. */
  pruning: boolean;
}

const locals = typed({
  player: isString,
  moves: isNumbers,
  alpha: isNumber,
  beta: isNumber,
  best: isNumber,
  i: isNumber,
  square: isNumber,
  value: isNumber,
});
const setUp = typed({ board: isListOf(isString) });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

export function boardOf(view: View): Position {
  return setUp(view.outer).board;
}

/** The position that the call at `index` was asked to rate. */
export function positionOf(view: View, index: number): Position {
  const played = view.stack.slice(0, index + 1).map(({ variables }) => variables.square);
  return boardOf(view).map((piece, square) => (played.includes(square) ? "" : piece));
}

/** Whether a call is returning early, because α has met β. */
export function isCutting({ stop }: Frame): boolean {
  return stop.tag === "cut" && stop.kind === "return";
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const { moves, i = 0, value } = localsOf(frame);
  if (!moves) return [];
  const labels = moves.map((move) => named(squareAt(move)));
  const cursor = cursorOf(frame, labels, i, () => true);
  const settled = value !== undefined && frame.stop.tag !== "unmark";
  return cursor.map(({ label, state }) => {
    if (state === "trying" && settled) return { label, state: "explored" };
    return { label, state: state === "waiting" && isCutting(frame) ? "rejected" : state };
  });
}

export function text(view: View): string {
  const signs = boardOf(view).map((piece) => piece || ".");
  return [0, 3, 6].map((start) => signs.slice(start, start + 3).join(" ")).join("\n");
}
