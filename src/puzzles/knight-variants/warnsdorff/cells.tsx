import type { JSX } from "preact";
import type { Square } from "../../../debugger/puzzle.ts";
import { plural } from "../../../text/numbers.ts";
import type { Cell } from "../../kit/board/Cell.tsx";
import { type Size, same, through } from "../../kit/board/geometry.ts";
import type { Candidate } from "./state.ts";
import "../variants.css";

export const ONWARD: [string, string] = ["onward move", "onward moves"];

/** Whether squares are drawn too small for their numbers to be read. */
export function isVast({ width, height }: Size): boolean {
  return Math.max(width, height) > 16;
}

export function withoutNumber({ label, mark }: Cell): Cell {
  return { label, mark };
}

export function withCount(cell: Cell, square: Square, open: Candidate[]): Cell {
  const onward = open.find((candidate) => same(candidate, square))?.onward;
  if (onward === undefined) return cell;
  return {
    label: `${cell.label}, ${plural(onward, ONWARD)}`,
    class: onward === open[0].onward ? "onward onward-fewest" : "onward",
    content: onward,
  };
}

/** The move that closes a tour. */
export function WayHome({ path }: { path: Square[] }): JSX.Element {
  const [from, to] = [path[path.length - 1], path[0]];
  const along = (part: number): Square => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  });
  return <polyline class="way-home" points={through([along(0.18), along(0.86)])} />;
}
