import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Meaning, Square } from "../../../debugger/puzzle.ts";
import { type Size, same, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import { knightGraph } from "../../../puzzles/knight/graph.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { plural } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";
import type { Drawing } from "./layOut.ts";
import { TreeDrawing } from "./TreeDrawing.tsx";

export interface Twig {
  /** Whether the pruned search makes this mark too. */
  kept: boolean;
  /** Whether it lies on the way to a tour. */
  tour: boolean;
  /** Present where the pruned search gives up and the plain one goes on. */
  cut?: { path: Square[]; saves: number };
  edge?: string;
}

interface Props {
  size: Size;
  /** The path that leads to the top of the drawing. */
  path: Square[];
  drawing: Drawing<Twig>;
}

/** A free square with no free neighbour. */
function cutOff(size: Size, path: Square[]): Square | undefined {
  const squares = squaresOf(size);
  const free = squares.map((square) => !path.some((at) => same(at, square)));
  const graph = knightGraph(size);
  return squares.find((_, index) => free[index] && !graph[index].some((to) => free[to]));
}

/** Part of the plain search's tree, from which the reader cuts the hopeless branches one by one. */
export function CutBranches({ size, path, drawing }: Props): JSX.Element {
  const [made, setMade] = useState(0);
  const { nodes } = drawing;
  const cuts = nodes.flatMap(({ cut }, index) => (cut ? [{ ...cut, index }] : []));
  const latest = cuts[made - 1];
  const reached = latest ? latest.index + latest.saves : -1;
  const lost = latest && cutOff(size, latest.path);
  const left = nodes.filter(({ kept }, index) => kept || index > reached).length;

  function state({ kept, tour }: Twig, index: number): Meaning {
    if (index === latest?.index) return "trying";
    if (!kept && index <= reached) return "rejected";
    return tour ? "solution" : "explored";
  }

  const picture = (
    <div class="sketch-pair sketch-halves">
      <PathBoard
        {...size}
        numbered
        path={latest?.path ?? path}
        amend={(cell, square) =>
          same(square, lost) ? { label: "cut off", class: "sketch-lost", content: "×" } : cell
        }
      />
      <TreeDrawing
        drawing={drawing}
        label={`The search tree, with ${left} of its ${nodes.length} marks left.`}
        state={state}
        zoom={1.25}
        draw={({ cut }, index) => (
          <>
            <circle r="5.5" />
            {cut && index <= reached && <path class="sketch-cut" d="M-10 14l20-4" />}
          </>
        )}
      />
    </div>
  );

  const sentence = lost
    ? say`This mark cuts off ${lost}, so the ${plural(latest.saves, ["mark", "marks"])} under it can go. ${left} of ${nodes.length} are left.`
    : say`In this part of its tree the plain search makes ${nodes.length} marks. Only the gold ones lead to a ${shown("solution", "tour")}.`;

  return (
    <div class="sketch-figure">
      <HandFigure name="Branches cut off" board={picture} sentence={sentence}>
        <div class="hand-figure-row">
          <button
            type="button"
            class="button primary"
            aria-disabled={made === cuts.length}
            onClick={() => setMade(Math.min(cuts.length, made + 1))}
          >
            Next cut
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={made === 0}
            onClick={() => setMade(0)}
          >
            Restart
          </button>
        </div>
      </HandFigure>
    </div>
  );
}
