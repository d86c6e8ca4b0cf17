import listing from "../../../content/programs/minimax.ts?listing";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { gameSetup, paramsOf } from "./setup.tsx";

export default {
  id: "minimax",
  configure: (params) => gameSetup("minimax", listing, params),
  paramsOf,
} satisfies Puzzle;
