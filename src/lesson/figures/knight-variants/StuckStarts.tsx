import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import type { Cell } from "../../../puzzles/kit/board/Cell.tsx";
import { named, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { spellSquare } from "../../../puzzles/kit/options.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { CLOCKWISE } from "../../../puzzles/knight/rules.ts";
import { bareWalk } from "../../../puzzles/knight-variants/warnsdorff/walk.ts";
import { href } from "../../../text/href.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import { Sides } from "./Sides.tsx";
import "./figures.css";

/** Even sides only, on which a tour starts from every square. */
const SIDES = [6, 8, 12, 20, 30, 50];
const SLICE_MS = 25;

interface CallCache {
  side: number;
  outward: boolean;
  /** How many squares the rule covers, for each start tried so far, in reading order. */
  lengths: number[];
  chosen?: Square;
}

/** The bare rule, run from every square of a board. */
export function StuckStarts(): JSX.Element {
  const [cache, setSurvey] = useState<CallCache>({ side: 8, outward: false, lengths: [] });
  const { side, outward, lengths, chosen = { x: 0, y: 0 } } = cache;
  const size = { width: side, height: side };
  const squares = side * side;
  const stuck = lengths.filter((length) => length < squares).length;

  useEffect(() => {
    if (lengths.length === squares) return;
    const frame = requestAnimationFrame(() => {
      const more = [...lengths];
      const until = performance.now() + SLICE_MS;
      for (const start of squaresOf(size).slice(lengths.length)) {
        more.push(
          bareWalk({ ...size, start, order: CLOCKWISE }, { outward, closed: false }).length,
        );
        if (performance.now() > until) break;
      }
      setSurvey((now) => (now.lengths === lengths ? { ...now, lengths: more } : now));
    });
    return () => cancelAnimationFrame(frame);
  }, [lengths]);

  function cell({ x, y }: Square): Cell {
    const length = lengths[y * side + x];
    if (length === undefined) return { label: "not tried yet" };
    return length === squares
      ? { label: "a tour", class: "start-tour" }
      : { label: `stuck after ${length} squares`, class: "start-stuck", content: "×" };
  }

  function sentence(): Sentence {
    if (lengths.length < squares) return say`Trying every start…`;
    if (!cache.chosen) {
      return say`The bare rule finds a tour from ${squares - stuck} of the ${squares} starts. Choose a square to see how it does from there.`;
    }
    const length = lengths[chosen.y * side + chosen.x];
    return length === squares
      ? say`From ${named(chosen)} the bare rule finds a tour.`
      : say`From ${named(chosen)} the bare rule gets stuck after ${length} of ${squares} squares.`;
  }

  const address = `/debugger/#program=warnsdorff&board=${side}x${side}&start=${spellSquare(chosen)}&backtrack=off&ties=${outward ? "outward" : "order"}&step=end`;
  const board = (
    <Board
      {...size}
      plain
      cell={cell}
      lit={cache.chosen}
      onPick={(square) => setSurvey({ ...cache, chosen: square })}
    />
  );

  return (
    <HandFigure name="Stuck starts" board={board} sentence={sentence()}>
      <div class="hand-figure-row">
        <Sides
          sides={SIDES}
          side={side}
          onChoose={(other) => setSurvey({ side: other, outward, lengths: [] })}
        />
      </div>
      <label class="figure-switch">
        <input
          type="checkbox"
          checked={outward}
          onChange={() => setSurvey({ ...cache, outward: !outward, lengths: [] })}
        />
        Break ties away from the centre
      </label>
      <p class="hand-figure-score">
        <strong>{stuck}</strong> stuck
      </p>
      <a class="figure-link" href={href(address)}>
        Open {named(chosen)} in the debugger
      </a>
    </HandFigure>
  );
}
