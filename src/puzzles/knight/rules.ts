import type { Input } from "../../../content/programs/knight.ts";
import type { Params, Square } from "../../debugger/puzzle.ts";
import { contains, type Size } from "../kit/board/geometry.ts";
import type { Options } from "../kit/options.ts";

/** The letters of the eight directions, clockwise from up-right. */
export const CLOCKWISE = "ABCDEFGH";

const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

/** The options that every knight's search takes. */
export interface Rules extends Size {
  start: Square;
  /** The eight letters, in the order in which they are tried. */
  order: string;
}

/** Where one direction leads, on the board or off it. */
export interface Jump extends Square {
  label: string;
}

export function readRules(options: Options, side: number, maxSide: number): Rules {
  const size = options.size("board", { width: side, height: side }, { max: maxSide });
  const start = options.square("start", { x: 0, y: 0 }, size);
  const order = options.read("order", CLOCKWISE, "the letters A to H, once each", (text) => {
    const letters = text.toUpperCase().replaceAll(",", "");
    return [...letters].sort().join("") === CLOCKWISE ? letters : undefined;
  });
  return { ...size, start, order };
}

export function jumpsFrom({ x, y }: Square, order: string = CLOCKWISE): Jump[] {
  return [...order].map((label) => {
    const direction = CLOCKWISE.indexOf(label);
    return { label, x: x + DX[direction], y: y + DY[direction] };
  });
}

/** The jumps that stay on the board. */
export function jumpsOn(size: Size, from: Square): Jump[] {
  return jumpsFrom(from).filter((jump) => contains(size, jump));
}

/** The letter of the direction from one square to another, if a knight can make that move. */
export function direction(from: Square, to: Square): string | undefined {
  return jumpsFrom(from).find(({ x, y }) => x === to.x && y === to.y)?.label;
}

export function inputOf({ width, height, start, order }: Rules): Input {
  const jumps = jumpsFrom({ x: 0, y: 0 }, order);
  return {
    width,
    height,
    startX: start.x,
    startY: start.y,
    DX: jumps.map(({ x }) => x),
    DY: jumps.map(({ y }) => y),
  };
}

export function paramsOf({ width, height, startX, startY, ...moves }: Input): Params {
  const letters = moves.DX.map((x, index) => direction({ x: 0, y: 0 }, { x, y: moves.DY[index] }));
  return { board: `${width}x${height}`, start: `${startX},${startY}`, order: letters.join("") };
}
