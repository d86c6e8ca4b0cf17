import listing from "../../../content/programs/maze.ts?listing";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Puzzle, Setup, Square } from "../../debugger/puzzle.ts";
import { named, same } from "../kit/board/geometry.ts";
import { markedSquare, squareOf, touches } from "../kit/coordinates.ts";
import { Options } from "../kit/options.ts";
import { Form } from "./Form.tsx";
import { DIRECTIONS, inputOf, isWall, withWall } from "./maze.ts";
import { explain, narrate, note, WAYS } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { paramsOf, readMaze, redrawn } from "./readMaze.ts";
import { chooser, localsOf, text } from "./state.ts";

function configure(given: Params): Setup {
  const options = new Options(given);
  const maze = readMaze(options);
  const { params, problems } = options;
  const choices = chooser(maze);

  function toggle(square: Square): Params | undefined {
    if (same(square, maze.start) || same(square, maze.exit)) return undefined;
    return redrawn(params, withWall(maze.walls, square, !isWall(maze, square)));
  }

  return {
    run: { program: "maze", input: inputOf(maze) },
    listing,
    params,
    problems,
    title: `${maze.findAll ? "All ways" : "One way"}, ${maze.unmark ? "unmarking" : "crossing off"}`,
    settings: (change) => (
      <Popover label="Settings" name="Settings: maze" help="Draw or generate a maze.">
        {() => <Form maze={maze} params={params} toggle={toggle} change={change} />}
      </Popover>
    ),
    picture: (props) => <Picture {...props} maze={maze} choices={choices} />,
    narrate: (view) => narrate(maze, choices, view),
    note: (view, frame) => note(maze, view, frame),
    choices,
    totals: {
      solution: WAYS,
      peak: "Longest path",
    },
    board: {
      squareOf,
      touches: (square) => touches(maze, square),
      pick: toggle,
      nextMark: { square: markedSquare, explain: (...args) => explain(maze, ...args) },
      text: (view) => text(maze, view),
    },
    tree: {
      label: ({ frame, caller, inside }) => {
        if (caller && !inside.marks) return undefined;
        const square = squareOf(frame) as Square;
        const via = caller && DIRECTIONS[localsOf(caller).i].arrow;
        return { label: named(square), via, square };
      },
    },
  };
}

export default { id: "maze", configure, paramsOf } satisfies Puzzle;
