import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../../../debugger/puzzle.ts";
import type { Cell } from "../../../puzzles/kit/board/Cell.tsx";
import { same } from "../../../puzzles/kit/board/geometry.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { HandFigure } from "./HandFigure.tsx";
import { comment, type Hand, openJumps, pick, takeBack } from "./hand.ts";
import { Web } from "./Web.tsx";

interface Props {
  name: string;
  /** The boards on offer. */
  boards: [width: number, height: number][];
  /** Index of the one shown first. */
  first?: number;
  /** Whether to draw every possible move. */
  web?: boolean;
}

const EMPTY: Hand = { path: [] };

/** The puzzle, played by hand. */
export function HandPlay({ name, boards, first = 0, web }: Props): JSX.Element {
  const [chosen, setChosen] = useState(first);
  // Each board keeps its game, so that a look at another loses nothing.
  const [hands, setHands] = useState(() => boards.map(() => EMPTY));
  const [width, height] = boards[chosen];
  const size = { width, height };
  const hand = hands[chosen];
  const { path } = hand;
  const open = openJumps(size, path);

  function play(action: (hand: Hand) => Hand): void {
    setHands((all) => all.with(chosen, action(all[chosen])));
  }

  function amend(cell: Cell, square: Square): Cell {
    if (open.some((jump) => same(jump, square))) {
      return {
        label: "free, within furthest",
        content: <circle class="hand-figure-furthest" r="13" />,
      };
    }
    return web && !cell.ring
      ? { ...cell, content: <circle class="hand-figure-dot" r="6" /> }
      : cell;
  }

  const board = (
    <PathBoard
      key={chosen}
      {...size}
      numbered
      path={path}
      marked={hand.marked}
      unmarked={hand.unmarked}
      stuck={path.length > 0 && !open.length}
      margin={Math.max(0, 3 - Math.max(width, height)) / 2}
      under={web && <Web size={size} />}
      amend={amend}
      onPick={(square) => play((now) => pick(now, square))}
    />
  );

  return (
    <HandFigure name={name} board={board} sentence={comment(size, hand)} refused={hand.refused}>
      <div class="hand-figure-row">
        {boards.map(([across, down], index) => (
          <button
            type="button"
            class="button"
            aria-pressed={index === chosen}
            onClick={() => setChosen(index)}
          >
            {across} × {down}
          </button>
        ))}
      </div>
      <p class="hand-figure-score">
        <strong>{path.length}</strong> of {width * height} visited
      </p>
      <div class="hand-figure-row">
        <button
          type="button"
          class="button"
          aria-disabled={!path.length}
          onClick={() => play(takeBack)}
        >
          Take back
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={!path.length}
          onClick={() => play(() => EMPTY)}
        >
          Clear
        </button>
      </div>
    </HandFigure>
  );
}
