import type { Size } from "../kit/board/geometry.ts";

/** For each square, numbered in reading order, the squares that are a knight's move away. */
export function knightGraph({ width, height }: Size): number[][] {
  const squares = Array.from({ length: width * height }, (_, square) => square);
  const across = (a: number, b: number): number => (a % width) - (b % width);
  const down = (a: number, b: number): number => Math.floor(a / width) - Math.floor(b / width);
  return squares.map((a) => squares.filter((b) => Math.abs(across(a, b) * down(a, b)) === 2));
}
