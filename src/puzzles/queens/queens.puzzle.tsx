import type { Input } from "../../../content/programs/queens.ts";
import listing from "../../../content/programs/queens.ts?listing";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Puzzle, Setup } from "../../debugger/puzzle.ts";
import { named } from "../kit/board/geometry.ts";
import { markedSquare, squareOf, touches } from "../kit/coordinates.ts";
import { Options } from "../kit/options.ts";
import { Select } from "../kit/Select.tsx";
import { explain, narrate, note } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { choices, text } from "./state.ts";

const LARGEST = 16;
const SIZES = Object.fromEntries(
  Array.from({ length: LARGEST }, (_, i) => [`${i + 1}x${i + 1}`, `${i + 1} × ${i + 1}`]),
);

function configure(given: Params): Setup {
  const options = new Options(given);
  const board = options.size("board", { width: 8, height: 8 }, { max: LARGEST, square: true });
  const { params, problems } = options;
  const title = SIZES[params.board];
  return {
    run: { program: "queens", input: { size: board.width } },
    listing,
    params,
    problems,
    title,
    settings: (change) => (
      <Popover label={title} name={`Settings: ${title}`} help="Choose the size of the board.">
        {() => (
          <Select
            label="Board size"
            value={params.board}
            options={SIZES}
            onChange={(size) => change({ board: size })}
          />
        )}
      </Popover>
    ),
    picture: (props) => <Picture {...props} />,
    narrate,
    note,
    choices,
    totals: {
      solution: ["solution", "solutions"],
      full: { level: board.width, mark: ["queen", "queens"] },
      peak: "Most queens placed",
    },
    board: {
      squareOf: (frame) => {
        const square = squareOf(frame);
        return square && square.x < board.width ? square : undefined;
      },
      touches: (square) => touches(board, square),
      nextMark: { square: markedSquare, explain },
      text,
    },
    tree: {
      label: ({ caller }) => {
        const square = caller && squareOf(caller);
        return square ? { label: named(square), square } : { label: "Start" };
      },
    },
  };
}

export default {
  id: "queens",
  configure,
  paramsOf: ({ size }: Input) => ({ board: `${size}x${size}` }),
} satisfies Puzzle;
