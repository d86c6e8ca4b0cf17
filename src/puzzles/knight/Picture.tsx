import type { JSX } from "preact";
import type { PictureProps, Square } from "../../debugger/puzzle.ts";
import type { Cell } from "../kit/board/Cell.tsx";
import { contains, same } from "../kit/board/geometry.ts";
import { Aim, CURSOR_MARGIN, Cursor } from "./Cursor.tsx";
import { cellFor, PathBoard } from "./PathBoard.tsx";
import { atDeadEnd, type Search } from "./search.ts";
import { callOf, FREE, holds, pathOf, setUp } from "./state.ts";

export function Picture({ search, ...props }: PictureProps & { search: Search }): JSX.Element {
  const { rules } = search;
  const { view, frame, cursor, lit, watched, onPoint, onPick } = props;
  const { stack, previous, counters } = view;
  const { board } = setUp(view.outer);
  const path = pathOf(rules, view);
  const unmarked =
    previous && counters.unmarks > previous.counters.unmarks
      ? callOf(previous.stack[0])
      : undefined;

  // A call that holds no square is one of its caller's attempts, so the caller's cursor is shown.
  const owner = stack[frame] && !holds(view, stack[frame]) ? frame + 1 : frame;
  const from = stack[owner] && callOf(stack[owner]);
  const attempts = from ? search.cursor(rules, view, owner) : [];
  const trying = attempts.find(({ state }) => state === "trying");
  const aiming = trying && !same(trying, unmarked) && (cursor || contains(rules, trying));
  const extra = search.amend?.(rules, view);

  const isNear = ({ y }: Square): boolean => !!from && Math.abs(y - from.y) <= 2;

  function amend(fromPath: Cell, square: Square): Cell {
    // The board has the last word: a faulty listing can leave marks that are on no path.
    const mark = board[square.y]?.[square.x];
    const move = mark === FREE ? undefined : mark;
    const cell = move === fromPath.mark ? fromPath : cellFor(move);
    const attempt = cursor && isNear(square) && attempts.find((other) => same(other, square));
    if (attempt) cell.label += `, direction ${attempt.label}, ${attempt.state}`;
    if (!path.length && same(square, rules.start)) cell.label += ", the start";
    return extra?.(cell, square) ?? cell;
  }

  function crowded(square: Square): boolean {
    const { content } = amend(cellFor(undefined), square);
    return content !== undefined || same(square, unmarked) || !!search.overlay;
  }

  return (
    <PathBoard
      {...{ path, unmarked, amend, lit, watched, onPoint, onPick }}
      width={rules.width}
      height={rules.height}
      margin={cursor ? CURSOR_MARGIN : 0}
      start={unmarked || view.level > 0 ? undefined : rules.start}
      marked={previous && counters.marks > previous.counters.marks}
      stuck={stack[0]?.stop.tag === "unmark" && atDeadEnd(search, view)}
    >
      {from && aiming && <Aim size={rules} from={from} to={trying} />}
      {cursor && <Cursor size={rules} attempts={attempts} crowded={crowded} />}
      {search.overlay?.(rules, view)}
    </PathBoard>
  );
}
