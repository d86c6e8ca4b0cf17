import type { Input } from "../../../content/programs/sudoku.ts";
import listing from "../../../content/programs/sudoku.ts?listing";
import type { Params, Puzzle, Setup } from "../../debugger/puzzle.ts";
import { named } from "../kit/board/geometry.ts";
import { markedSquare, squareOf, touches } from "../kit/coordinates.ts";
import { Options } from "../kit/options.ts";
import { explain, narrate, note } from "./narrate.ts";
import { Picture } from "./Picture.tsx";
import { gridText, readGrid } from "./readGrid.ts";
import type { Grid } from "./rules.ts";
import { Settings } from "./Settings.tsx";
import { PICKS, SAMPLES } from "./samples.ts";
import { choices, gridOf } from "./state.ts";

const DEFAULT = "easy";

/** The `grid` option is the name of a sample, or a sudoku in any spelling. */
function readOption(typed: string): { givens: Grid; spelling: string; problem?: string } {
  const name = typed.trim().toLowerCase() || DEFAULT;
  const sample = Object.hasOwn(SAMPLES, name);
  const reading = readGrid(sample ? SAMPLES[name].cells : typed);
  if (reading.problem === undefined) {
    return { givens: reading.grid, spelling: sample ? name : reading.grid.flat().join("") };
  }
  const cause = /^[a-z]{1,20}$/.test(name)
    ? `“${typed.trim()}” is not one of ${Object.keys(SAMPLES).join(", ")}.`
    : reading.problem;
  return { ...readOption(DEFAULT), problem: `Cannot use grid. ${cause} Using ${DEFAULT} instead.` };
}

function configure(given: Params): Setup {
  const { givens, spelling, problem } = readOption(given.grid ?? "");
  const options = new Options(given);
  const pick = options.choice("pick", "first", ["first", "fewest"]);
  const input: Input = { givens, fewest: pick === "fewest" };
  const params = { grid: spelling, ...options.params };
  const refused = problem && given.grid;
  return {
    run: { program: "sudoku", input },
    listing,
    params,
    problems: problem ? [problem, ...options.problems] : options.problems,
    title: PICKS[pick],
    settings: (change) => (
      <Settings params={params} givens={givens} refused={refused} change={change} />
    ),
    picture: (props) => <Picture {...props} {...input} />,
    narrate: (view) => narrate(input, view),
    note,
    choices,
    totals: {
      solution: ["solution", "solutions"],
      full: { level: givens.flat().filter((digit) => digit === 0).length, mark: ["cell", "cells"] },
      peak: "Most cells filled",
    },
    board: {
      squareOf,
      touches: (square) => touches({ width: givens.length, height: givens.length }, square),
      nextMark: { square: markedSquare, explain: (...args) => explain(input, ...args) },
      text: (view) => gridText(gridOf(view)),
    },
    tree: {
      label: ({ caller }) => {
        const square = caller && squareOf(caller);
        if (!square) return { label: "Start" };
        return { label: `${caller.variables.digit} in ${named(square)}`, square };
      },
    },
  };
}

function paramsOf({ givens, fewest }: Input): Params {
  return { grid: givens.flat().join(""), pick: fewest ? "fewest" : "first" };
}

export default { id: "sudoku", configure, paramsOf } satisfies Puzzle;
