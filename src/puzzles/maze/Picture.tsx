import type { JSX } from "preact";
import type { PictureProps } from "../../debugger/puzzle.ts";
import { over, same, through } from "../kit/board/geometry.ts";
import { Chip } from "../kit/Chip.tsx";
import { squareOf } from "../kit/coordinates.ts";
import { MazeBoard } from "./MazeBoard.tsx";
import { DIRECTIONS, type Maze } from "./maze.ts";
import { type Chooser, markAt, pathOf } from "./state.ts";

interface Props extends PictureProps {
  maze: Maze;
  choices: Chooser;
}

export function Picture({ maze, choices, view, frame, cursor, ...pointing }: Props): JSX.Element {
  const path = pathOf(maze, view);
  const head = path.at(-1);
  const out = same(head, maze.exit);
  // A call that has not marked yet is one of its caller's choices.
  const entering = ["wall", "taken", "mark"].includes(view.stack[frame]?.stop.tag ?? "");
  const owner = entering ? frame + 1 : frame;
  const from = cursor && !out && view.stack[owner] && squareOf(view.stack[owner]);

  return (
    <MazeBoard
      {...pointing}
      maze={maze}
      markAt={(square) => markAt(view, square)}
      margin={cursor ? 0.4 : 0.1}
      class={out ? "board-solved" : undefined}
      under={<polyline class="maze-path" points={through(path)} />}
    >
      {head && !out && <circle class="maze-head" r="41" transform={over(head)} />}
      {from &&
        choices(view, owner).map((choice, i) => {
          const { dx, dy } = DIRECTIONS[i];
          const at = { x: from.x + dx * 0.68, y: from.y + dy * 0.68 };
          return <Chip {...choice} at={at} scale={1.15} />;
        })}
    </MazeBoard>
  );
}
