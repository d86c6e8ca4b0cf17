import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useRef, useState } from "preact/hooks";
import type { PictureProps, Setup } from "../../debugger/puzzle.ts";
import type { Value } from "../../runtime/value.ts";
import { boxesOf, GridBoard } from "./GridBoard.tsx";
import { gridsOf, groundOf, squareIn } from "./grids.ts";
import { type Origin, propsFor, setupFor } from "./puzzlePicture.ts";
import { type Subject, scopeOf, searchScope } from "./subject.ts";
import { useLastChange } from "./useLastChange.ts";
import "./picture.css";

/** No variable can have this name. */
const PUZZLE = "Puzzle picture";

export function Picture({
  origin,
  subject,
  ...props
}: PictureProps & { subject: Subject; origin?: Origin }): JSX.Element {
  const { view, frame, lit, onPoint } = props;
  const [chosen, choose] = useState<string>();
  const scope = useMemo(() => searchScope(subject, view, frame), [view, frame]);
  const grids = useMemo(() => gridsOf(subject, scope), [scope]);

  // Kept, because in a deep stack the top level's variables are out of sight.
  const input = useRef<Value>(undefined);
  input.current ??= scopeOf(view, view.depth - 1).input;
  const setup = useMemo(() => origin && setupFor(origin, input.current), [!input.current]);
  const borrowed =
    setup &&
    propsFor(setup, { ...props, view: view.outcome || !view.last ? view : { ...view.last } });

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
      <div class="scope-stage">
        {setup && borrowed && shown === PUZZLE ? (
          <Guard step={view.step} fallback={plain}>
            <Borrowed setup={setup} props={borrowed} />
          </Guard>
        ) : (
          plain
        )}
      </div>
    </div>
  );
}

function Borrowed({ setup, props }: { setup: Setup; props: PictureProps }): ComponentChildren {
  return setup.picture?.(props);
}

interface GuardProps {
  step: number;
  fallback: JSX.Element;
  children: JSX.Element;
}

/** An edit can leave a puzzle's picture with variables that it cannot draw. */
function Guard({ step, fallback, children }: GuardProps): JSX.Element {
  const [error, retry] = useErrorBoundary();
  useEffect(() => retry, [step]);
  return error ? fallback : children;
}
