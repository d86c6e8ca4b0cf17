import { type Input, search } from "../../../content/programs/alpha-beta.ts";
import type { Square } from "../../debugger/puzzle.ts";

/** Nine squares in reading order: "X", "O" or "". */
export type Position = string[];

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

export const ORDERS = {
  reading: [0, 1, 2, 3, 4, 5, 6, 7, 8],
  centre: [4, 0, 2, 6, 8, 1, 3, 5, 7],
  edges: [1, 3, 5, 7, 0, 2, 6, 8, 4],
};

export const ORDER_NAMES = {
  reading: "Reading order",
  centre: "Centre, corners, edges",
  edges: "Edges, corners, centre",
};

export const EMPTY_POSITION: Position = new Array(9).fill("");

export function squareAt(index: number): Square {
  return { x: index % 3, y: Math.floor(index / 3) };
}

export function indexOf({ x, y }: Square): number {
  return y * 3 + x;
}

export function pieces(position: Position, player: string): number {
  return position.filter((piece) => piece === player).length;
}

export function turnOf(position: Position): string {
  return pieces(position, "X") > pieces(position, "O") ? "O" : "X";
}

export function other(player: string): string {
  return player === "X" ? "O" : "X";
}

export function lineOf(position: Position, player: string): number[] | undefined {
  return LINES.find((line) => line.every((index) => position[index] === player));
}

export function winnerOf(position: Position): string | undefined {
  return ["X", "O"].find((player) => lineOf(position, player));
}

export function scoreOf(position: Position): number {
  return { X: 1, O: -1 }[winnerOf(position) ?? ""] ?? 0;
}

export function isOver(position: Position): boolean {
  return winnerOf(position) !== undefined || !position.includes("");
}

export function play(position: Position, index: number): Position {
  return position.with(index, turnOf(position));
}

export function inputOf(position: Position, order: number[]): Input {
  return { position, turn: turnOf(position), order, lines: LINES };
}

/**
 * By square, the exact value of playing there, from the alpha-beta listing run natively. `report`
 * is called for each game that it plays out.
 */
export function valuesOfMoves(position: Position, report = (): void => {}): (number | undefined)[] {
  return position.map((piece, index) =>
    piece || isOver(position)
      ? undefined
      : search(inputOf(play(position, index), ORDERS.centre), report),
  );
}

/** The first of the moves that are best for the player whose turn it is. */
export function bestMove(position: Position, order: number[], report?: () => void): number {
  const values = valuesOfMoves(position, report);
  const rated = values.filter((value) => value !== undefined);
  const best = turnOf(position) === "X" ? Math.max(...rated) : Math.min(...rated);
  return order.find((index) => values[index] === best) as number;
}

/** A value as prose writes it: +1, 0, −1, +∞ or −∞. */
export function signed(value: number): string {
  const size = Number.isFinite(value) ? Math.abs(value) : "∞";
  return `${value > 0 ? "+" : value < 0 ? "−" : ""}${size}`;
}

export function verdict(value: number): string {
  return value === 0 ? "a draw" : `a win for ${value > 0 ? "X" : "O"}`;
}
