import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { Board } from "../../puzzles/kit/board/Board.tsx";
import type { Cell } from "../../puzzles/kit/board/Cell.tsx";
import type { Spell, Value } from "../../runtime/value.ts";
import type { Grid } from "./grids.ts";

const BLANKS: Value[] = [null, undefined, false, "", " ", ".", -1];
const LEAST_COLUMNS = 6;

function textOf(value: Value, spell: Spell): string {
  if (value === true) return "✓";
  const letters = [...(typeof value === "string" ? value : spell(value))];
  return letters.length > 6 ? `${letters.slice(0, 5).join("")}…` : letters.join("");
}

export function GridBoard({
  grid,
  changed,
  spell,
}: {
  grid: Grid;
  changed: Square[];
  spell: Spell;
}): JSX.Element {
  const { rows, flat, height } = grid;
  // A list that grows and shrinks keeps its scale.
  const width = flat ? Math.max(grid.width + 1, LEAST_COLUMNS) : grid.width;
  const lit = new Set(changed.map(({ x, y }) => y * width + x));
  const cells = rows.flat();
  // A single 0, or a 0 among other blanks, is more likely the first move than a free square.
  const zeroIsBlank =
    !flat &&
    cells.indexOf(0) !== cells.lastIndexOf(0) &&
    !cells.some((one) => BLANKS.includes(one));

  function cell({ x, y }: Square): Cell {
    const value = rows[y][x];
    const absent = x >= rows[y].length;
    const blank = BLANKS.includes(value) || (zeroIsBlank && value === 0);
    const isLit = lit.has(y * width + x);
    const kinds = [absent && "absent", blank && "blank", value === "#" && "wall", isLit && "lit"];
    return {
      label: (absent ? "nothing" : spell(value)) + (isLit ? ", changed last" : ""),
      mark: blank ? undefined : textOf(value, spell),
      content: blank && typeof value !== "number" ? undefined : textOf(value, spell),
      class: kinds.flatMap((kind) => (kind ? `scope-${kind}` : [])).join(" "),
    };
  }

  return <Board width={width} height={height} cell={cell} plain={flat} class="scope-board" />;
}
