import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import type { Cell } from "../../../puzzles/kit/board/Cell.tsx";
import { over, same, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { plural } from "../../../text/numbers.ts";
import { findIslands } from "./findIslands.ts";
import { HandFigure } from "./HandFigure.tsx";
import { Web } from "./Web.tsx";

const SIZE = { width: 4, height: 4 };
const MIDDLE = squaresOf(SIZE).filter(({ x, y }) => x % 3 !== 0 && y % 3 !== 0);

/** The proof by hand for 4 × 4: remove squares and count the islands that are left. */
export function Islands(): JSX.Element {
  const [removed, setRemoved] = useState<Square[]>([]);
  const islands = findIslands(SIZE, removed);

  function toggle(square: Square): void {
    const others = removed.filter((other) => !same(other, square));
    setRemoved(others.length < removed.length ? others : [...removed, square]);
  }

  function cell(square: Square): Cell {
    const island = islands.findIndex((members) => members.some((other) => same(other, square)));
    if (island < 0) return { label: "removed", class: "hand-figure-removed", content: "×" };
    if (islands.length === 1) {
      return { label: "on the one island", content: <circle class="hand-figure-dot" r="8" /> };
    }
    return {
      label: `island ${island + 1}`,
      class: "hand-figure-island",
      ring: true,
      content: island + 1,
    };
  }

  const board = (
    <Board
      {...SIZE}
      cell={cell}
      onPick={toggle}
      under={
        <>
          {removed.map((square) => (
            <rect
              class="hand-figure-hole"
              transform={over(square)}
              x="-50"
              y="-50"
              width="100"
              height="100"
            />
          ))}
          <Web size={SIZE} without={removed} />
        </>
      }
    />
  );

  return (
    <HandFigure name="Islands" board={board} sentence={verdict(removed.length, islands.length)}>
      <p class="hand-figure-score">
        <strong>{removed.length}</strong> removed
      </p>
      <p class="hand-figure-score">
        <strong>{islands.length}</strong> {islands.length === 1 ? "island" : "islands"}
      </p>
      <div class="hand-figure-row">
        <button type="button" class="button" onClick={() => setRemoved(MIDDLE)}>
          Show me
        </button>
        <button type="button" class="button" onClick={() => setRemoved([])}>
          Put all back
        </button>
      </div>
    </HandFigure>
  );
}

function verdict(removed: number, islands: number): Sentence {
  if (!removed) return say`The whole board is one island. Choose a square to remove it.`;
  const cuts = say`Removing ${plural(removed, ["square", "squares"])} cuts a tour into at most ${removed + 1} pieces.`;
  return islands > removed + 1
    ? say`${cuts} They cannot cover ${islands} islands, so there is no tour.`
    : say`${cuts} That could cover ${plural(islands, ["island", "islands"])}, so nothing is proved yet.`;
}
