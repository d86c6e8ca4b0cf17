import type { Square } from "../../../debugger/puzzle.ts";

export { sameSquare as same, squareText as named } from "../../../debugger/panels/squares.ts";

export interface Size {
  width: number;
  height: number;
}

/** The side of a square, in the units of the board's drawing. */
export const UNIT = 100;

/** The middle of a column or row, in the units of the drawing. */
export function centre(index: number): number {
  return (index + 0.5) * UNIT;
}

/** The room that the axis numbers take, above the board and to its left. */
export function axisRoom({ width, height }: Size): number {
  return 11 + 3.1 * Math.max(width, height);
}

/** A `transform` that puts (0, 0) at the middle of a square. */
export function over({ x, y }: Square): string {
  return `translate(${centre(x)} ${centre(y)})`;
}

/** The `points` of a polyline through the middles of squares. */
export function through(squares: Square[]): string {
  return squares.map(({ x, y }) => `${centre(x)},${centre(y)}`).join(" ");
}

export function contains({ width, height }: Size, { x, y }: Square): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** Every square, in reading order. */
export function squaresOf({ width, height }: Size): Square[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
}
