import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import { contains, named, same, through } from "../../../puzzles/kit/board/geometry.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { CURSOR_MARGIN, Cursor } from "../../../puzzles/knight/Cursor.tsx";
import { Knight } from "../../../puzzles/knight/Knight.tsx";
import { direction, jumpsFrom, jumpsOn } from "../../../puzzles/knight/rules.ts";
import { HandFigure } from "./HandFigure.tsx";

const SIZE = { width: 5, height: 5 };

/** The eight directions from a square of the reader's choosing. */
export function Directions(): JSX.Element {
  const [knight, setKnight] = useState({ x: 2, y: 2 });
  const jumps = jumpsFrom(knight);
  const legal = jumpsOn(SIZE, knight);

  const board = (
    <Board
      {...SIZE}
      margin={CURSOR_MARGIN}
      onPick={setKnight}
      under={legal.map((to) => <polyline class="knight-path" points={through([knight, to])} />)}
      cell={(square) => {
        const letter = direction(knight, square);
        if (letter) return { label: `direction ${letter}`, ring: true, content: letter };
        return { label: same(square, knight) ? "the knight" : "out of furthest" };
      }}
    >
      <Knight {...knight} />
      <Cursor
        size={SIZE}
        attempts={jumps
          .filter((jump) => !contains(SIZE, jump))
          .map((jump) => ({ ...jump, state: "rejected" }))}
      />
    </Board>
  );

  const sentence =
    legal.length === jumps.length
      ? say`From ${named(knight)} all eight directions stay on the board. Choose another square.`
      : say`From ${named(knight)} only ${legal.length} of the eight directions stay on the board.`;

  return (
    <HandFigure name="The eight directions" board={board} sentence={sentence}>
      <ul class="hand-figure-jumps">
        {jumps.map((jump) => (
          <li class={contains(SIZE, jump) ? undefined : "hand-figure-off"}>
            <b>{jump.label}</b> {named(jump)}
            {!contains(SIZE, jump) && " off"}
          </li>
        ))}
      </ul>
    </HandFigure>
  );
}
