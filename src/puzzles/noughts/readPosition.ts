import { lineOf, other, type Position, pieces, play, turnOf } from "./rules.ts";

export type Reading =
  { position: Position; problem?: undefined } | { position?: undefined; problem: string };

const SPELLING = "Write X, O, or a dot for an empty square.";

/** Nine squares, in one line or three, with any separators between them. */
export function readPosition(text: string): Reading {
  const cells = [
    ...text
      .normalize("NFKC")
      .toUpperCase()
      .replaceAll("×", "X")
      .replace(/[\s,;/|]/g, ""),
  ];
  const strange = cells.find((cell) => !/[XO._-]/.test(cell));
  if (strange) return { problem: `“${strange}” is not a piece. ${SPELLING}` };
  if (cells.length !== 9) {
    return { problem: `A position has 9 squares, not ${cells.length}. ${SPELLING}` };
  }
  const position = cells.map((cell) => (/[XO]/.test(cell) ? cell : ""));
  const problem = whyIllegal(position);
  return problem ? { problem } : { position };
}

/** Why no game can reach this position, if none can. */
function whyIllegal(position: Position): string | undefined {
  const [crosses, noughts] = [pieces(position, "X"), pieces(position, "O")];
  if (crosses < noughts || crosses > noughts + 1) {
    return `X has ${crosses} and O has ${noughts}, but X starts and they take turns, so X must have as many as O or one more.`;
  }
  if (lineOf(position, "X") && lineOf(position, "O")) {
    return "Both players have three in a row, but the game ends at the first.";
  }
  const next = turnOf(position);
  if (lineOf(position, next)) {
    return `${next} has three in a row, but ${other(next)} has moved since.`;
  }
  return undefined;
}

export function spellPosition(position: Position): string {
  return position.map((piece) => piece || ".").join("");
}

/** A click plays an empty square, or takes a piece back. Undefined if the rules forbid that. */
export function afterClick(position: Position, index: number): Position | undefined {
  const next = position[index] ? position.with(index, "") : play(position, index);
  return whyIllegal(next) ? undefined : next;
}
