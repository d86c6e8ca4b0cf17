import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "../../debugger/puzzle.ts";
import { same } from "../kit/board/geometry.ts";
import { MazeBoard } from "./MazeBoard.tsx";
import { isWall, type Maze, type Walls, withWall } from "./maze.ts";

interface Props {
  maze: Maze;
  /** Whether a drag draws walls. */
  drawing: boolean;
  /** The walls at the end of a drag. */
  onDraw(walls: Walls): void;
  onPick(square: Square): void;
}

/** A drag builds walls if it starts on an open square, and clears them otherwise. */
export function Editor({ maze, drawing, onDraw, onPick }: Props): JSX.Element {
  const stroke = useRef<{ building: boolean; walls: Walls }>(undefined);
  const [draft, setDraft] = useState<{ over: Maze; walls: Walls }>();
  const walls = draft?.over === maze ? draft.walls : maze.walls;

  function paint({ clientX, clientY }: PointerEvent, begin = false): void {
    if (!begin && !stroke.current) return;
    // The event's target will not do: a drag belongs to the element on which it began.
    const cell = document.elementFromPoint(clientX, clientY)?.closest(".maze-editor [data-square]");
    if (!cell) return;
    const [x, y] = (cell.getAttribute("data-square") as string).split(",").map(Number);
    const square = { x, y };
    stroke.current ??= { building: !isWall({ ...maze, walls }, square), walls };
    if (same(square, maze.start) || same(square, maze.exit)) return;
    stroke.current.walls = withWall(stroke.current.walls, square, stroke.current.building);
    setDraft({ over: maze, walls: stroke.current.walls });
  }

  return (
    <div
      class="maze-editor"
      onPointerDown={(event) => {
        if (!drawing || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        paint(event, true);
      }}
      onPointerMove={(event) => paint(event)}
      onLostPointerCapture={() => {
        if (stroke.current) onDraw(stroke.current.walls);
        stroke.current = undefined;
      }}
      onClickCapture={(event) => drawing && event.detail > 0 && event.stopPropagation()}
    >
      <MazeBoard maze={{ ...maze, walls }} onPick={onPick} />
    </div>
  );
}
