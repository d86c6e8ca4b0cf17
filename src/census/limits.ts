import type { Size } from "../puzzles/kit/board/geometry.ts";

/** Two colours of 20 bits each. */
export const MOST_SQUARES = 40;
export const LONGEST_SIDE = 12;

/** Directed tours from all squares, from OEIS A165134. As text, because 8×8 is past 2⁵³. */
const PUBLISHED: Record<string, string> = {
  "7x7": "165,575,218,320",
  "8x8": "19,591,828,170,979,904",
};

export function publishedTours({ width, height }: Size): string | undefined {
  return PUBLISHED[`${width}x${height}`];
}

export function countable({ width, height }: Size): boolean {
  return width * height <= MOST_SQUARES && Math.max(width, height) <= LONGEST_SIDE;
}

/** Up to here a whole census takes less time than starting a second worker. */
export function instant({ width, height }: Size): boolean {
  return width * height <= 25;
}
