import type { Input } from "../../../content/programs/dominoes.ts";
import listing from "../../../content/programs/dominoes.ts?listing";
import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Puzzle, Setup, Square } from "../../debugger/puzzle.ts";
import { contains, named, type Size, same } from "../kit/board/geometry.ts";
import { squareOf } from "../kit/coordinates.ts";
import { Options, spellSize, spellSquare } from "../kit/options.ts";
import { Select } from "../kit/Select.tsx";
import { narrate } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { choices, localsOf, text, WAYS } from "./state.ts";

const LARGEST = 8;
const SIDES = Object.fromEntries(Array.from({ length: LARGEST }, (_, i) => [i + 1, `${i + 1}`]));

function readHoles(typed: string, size: Size): Square[] | undefined {
  const holes = typed.split(";").map((hole) => {
    const [, x, y] = /^\(?(\d+),(\d+)\)?$/.exec(hole) ?? [];
    return { x: Number(x), y: Number(y) };
  });
  return holes.every((hole) => contains(size, hole)) ? holes : undefined;
}

function spellHoles(holes: Square[]): string {
  return holes.map(spellSquare).join(";");
}

function configure(given: Params): Setup {
  const options = new Options(given);
  const size = options.size("board", { width: 4, height: 3 }, { max: LARGEST });
  const expected = "squares of the board, like 0,0;3,2";
  const holes = options.read("holes", [], expected, (typed) => readHoles(typed, size), spellHoles);
  const { params, problems } = options;
  const title = `${size.width} × ${size.height}`;
  return {
    run: { program: "dominoes", input: { ...size, holes: holes.map(({ x, y }) => [x, y]) } },
    listing,
    params,
    problems,
    title,
    settings: (change) => (
      <Popover
        label={title}
        name={`Settings: ${title}`}
        help="Choose the size. At step 0, choose a square to cut a hole."
      >
        {() =>
          (["width", "height"] as const).map((side) => (
            <Select
              key={side}
              label={side === "width" ? "Width" : "Height"}
              value={String(size[side])}
              options={SIDES}
              onChange={(n) => change({ board: spellSize({ ...size, [side]: n }), holes: "" })}
            />
          ))
        }
      </Popover>
    ),
    picture: (props) => <Picture {...props} />,
    narrate,
    choices,
    totals: {
      solution: ["tiling", "tilings"],
      full: { level: (size.width * size.height - holes.length) / 2, mark: ["domino", "dominoes"] },
      peak: "Most dominoes laid",
    },
    board: {
      squareOf,
      pick(square): Params {
        const others = holes.filter((hole) => !same(hole, square));
        return { holes: spellHoles(others.length < holes.length ? others : [...holes, square]) };
      },
      text,
    },
    tree: {
      label: ({ caller }) => {
        const square = caller && squareOf(caller);
        if (!square) return { label: "Start" };
        return { label: named(square), note: WAYS[localsOf(caller).i], square };
      },
    },
  };
}

function paramsOf({ width, height, holes }: Input): Params {
  return {
    board: spellSize({ width, height }),
    holes: spellHoles(holes.map(([x, y]) => ({ x, y }))),
  };
}

export default { id: "dominoes", configure, paramsOf } satisfies Puzzle;
