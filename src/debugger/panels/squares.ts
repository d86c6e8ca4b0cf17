export interface Square {
  x: number;
  y: number;
}

/** False when either is missing. */
export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

export function squareText({ x, y }: Square): string {
  return `(${x}, ${y})`;
}
