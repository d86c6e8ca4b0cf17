import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sentence } from "../../../debugger/puzzle.ts";
import { same } from "../../../puzzles/kit/board/geometry.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { type Probe, prober } from "../../../puzzles/knight/estimate.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { jumpsOn } from "../../../puzzles/knight/rules.ts";
import { count, plural } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import { squaresAlong } from "./probe.ts";
import "./figures.css";

const CORNER = { width: 5, height: 5, startX: 0, startY: 0 };
const ROWS = 5;

/** One of Knuth's probes, a move at a time, with its arithmetic. */
export function OneProbe(): JSX.Element {
  const [{ probe, moves }, setWalk] = useState<{ probe?: Probe; moves: number }>({ moves: 0 });
  const path = squaresAlong(probe?.path.slice(0, moves + 1) ?? [0], CORNER.width);
  const over = moves === probe?.choices.length;
  const free = jumpsOn(CORNER, path[moves]).filter((to) => !path.some((on) => same(on, to)));

  const choices = probe?.choices.slice(0, moves) ?? [];
  const guesses = [1];
  for (const [move, ways] of choices.entries()) guesses.push(guesses[move] * ways);
  const total = guesses.reduce((sum, guess) => sum + guess);

  function advance(by: number): void {
    const walking = probe && !over ? probe : prober(CORNER)();
    setWalk({ probe: walking, moves: Math.min((over ? 0 : moves) + by, walking.choices.length) });
  }

  function sentence(): Sentence {
    if (over) {
      return say`No move is free, so the probe ends. Its guess for the whole tree is ${total} marks.`;
    }
    return say`${plural(free.length, ["move is", "moves are"])} free. If every path of this length had as many, move ${moves + 1} would be marked ${guesses[moves]} × ${free.length} = ${guesses[moves] * free.length} times.`;
  }

  const board = (
    <PathBoard
      width={CORNER.width}
      height={CORNER.height}
      path={path}
      marked={moves > 0}
      stuck={over}
      amend={(cell, square) =>
        free.some((to) => same(to, square))
          ? { label: "a free move", class: "probe-free", content: "?" }
          : cell
      }
    />
  );

  return (
    <HandFigure name="One probe" board={board} sentence={sentence()}>
      <div class="hand-figure-row">
        <button type="button" class="button primary" onClick={() => advance(1)}>
          Random move
        </button>
        <button type="button" class="button" onClick={() => advance(Infinity)}>
          Whole probe
        </button>
      </div>
      <div class="probe-sums">
        <table class="figure-table">
          <thead>
            <tr>
              <th scope="col">Move</th>
              <th scope="col">Choices</th>
              <th scope="col">Marks</th>
            </tr>
          </thead>
          <tbody>
            {guesses
              .map((guess, move) => (
                <tr key={move}>
                  <td>{move}</td>
                  <td>{move ? `× ${choices[move - 1]}` : ""}</td>
                  <td>{count(guess)}</td>
                </tr>
              ))
              .slice(-ROWS)}
          </tbody>
        </table>
      </div>
      <p class="hand-figure-score">
        <strong>{count(total)}</strong> in all
      </p>
    </HandFigure>
  );
}
