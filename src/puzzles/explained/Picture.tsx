import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PictureProps } from "../../debugger/puzzle.ts";
import { boxesOf, GridBoard } from "./GridBoard.tsx";
import { gridsOf, groundOf, squareIn } from "./grids.ts";
import { type Subject, searchScope } from "./subject.ts";
import { useLastChange } from "./useLastChange.ts";
import "./picture.css";

/** No variable can have this name. */
const PUZZLE = "Puzzle picture";

export function Picture({
  borrowed,
  subject,
  ...props
}: PictureProps & {
  subject: Subject;
  borrowed?: (fallback: JSX.Element) => JSX.Element;
}): JSX.Element {
  const { view, frame, lit, onPoint } = props;
  const [chosen, choose] = useState<string>();
  const scope = useMemo(() => searchScope(subject, view, frame), [view, frame]);
  const grids = useMemo(() => gridsOf(subject, scope), [scope]);

  const picked = grids.find(({ name }) => name === chosen);
  const grid = picked ?? grids[0];
  const shown = borrowed && !picked ? PUZZLE : grid?.name;
  const changed = useLastChange(subject, view, shown === PUZZLE ? undefined : shown);
  const sudokus = useRef(new Set<string>()).current;
  if (grid && boxesOf(grid.rows)) sudokus.add(`${grid.name} ${grid.rows.length}`);
  const names = [...(borrowed ? [PUZZLE] : []), ...grids.map(({ name }) => name)];
  const plain = grid ? (
    <GridBoard
      {...{ grid, changed, lit, onPoint }}
      ground={groundOf(grid, grids)}
      spell={subject.spell}
      here={view.last ? undefined : squareIn(subject, scope)}
      isSudoku={sudokus.has(`${grid.name} ${grid.rows.length}`)}
    />
  ) : (
    <p>
      {subject.board
        ? `${subject.board} is drawn here once the search can see it.`
        : "A list of lists, or of strings of equal length, is drawn here."}
    </p>
  );

  return (
    <div class="scope">
      <div class="scope-choice">
        {names.length > 0 && (
          <select
            aria-label="Variable to draw"
            value={shown}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        {changed.length > 0 && <span class="scope-key">changed last</span>}
      </div>
      <div class="scope-stage">{borrowed && shown === PUZZLE ? borrowed(plain) : plain}</div>
    </div>
  );
}
