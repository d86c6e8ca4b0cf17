import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useErrorBoundary, useMemo, useRef, useState } from "preact/hooks";
import type { PictureProps, Setup } from "../../debugger/puzzle.ts";
import { spellerOf } from "../../languages/listing.ts";
import type { Value } from "../../runtime/value.ts";
import { scopeOf } from "./changes.ts";
import { SessionContext } from "./context.ts";
import { GridBoard } from "./GridBoard.tsx";
import { gridsOf } from "./grids.ts";
import { LeftChanged } from "./LeftChanged.tsx";
import { type Origin, propsFor, setupFor } from "./puzzlePicture.ts";
import { useLastChange } from "./useLastChange.ts";
import { useLikeliest } from "./useLikeliest.ts";
import "./picture.css";

/** No variable can have this name. */
const PUZZLE = "Puzzle picture";

export function Picture({ origin, ...props }: PictureProps & { origin?: Origin }): JSX.Element {
  const { view, frame } = props;
  const spell = spellerOf(useContext(SessionContext).setup.listing);
  const [chosen, choose] = useState<string>();
  const grids = useMemo(() => gridsOf(view, frame), [view, frame]);
  const likeliest = useLikeliest(grids);

  // Kept, because in a deep stack the top level's variables are out of sight.
  const input = useRef<Value>(undefined);
  input.current ??= scopeOf(view, view.depth - 1).input;
  const setup = useMemo(() => origin && setupFor(origin, input.current), [!input.current]);
  const borrowed = setup && propsFor(setup, props);

  const picked = grids.find(({ name }) => name === chosen);
  const grid = picked ?? likeliest;
  const shown = borrowed && !picked ? PUZZLE : grid?.name;
  const changed = useLastChange(view, shown === PUZZLE ? undefined : shown);
  const names = [...(borrowed ? [PUZZLE] : []), ...grids.map(({ name }) => name)];
  const plain = grid ? (
    <GridBoard grid={grid} changed={changed} spell={spell} />
  ) : (
    <p>No grid is in scope. An array of arrays, or of strings of equal length, is drawn here.</p>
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
      <LeftChanged view={view} />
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
