import listing from "../../../content/programs/knight.ts?listing";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { Options } from "../kit/options.ts";
import { paramsOf } from "./rules.ts";
import { exhaustive, knightSetup } from "./setup.tsx";

export default {
  id: "knight",
  configure: (params) =>
    knightSetup(new Options(params), { program: "knight", listing, totals: exhaustive }),
  paramsOf,
} satisfies Puzzle;
