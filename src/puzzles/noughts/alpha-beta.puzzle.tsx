import listing from "../../../content/programs/alpha-beta.ts?listing";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { gameSetup, paramsOf } from "./setup.tsx";

export default {
  id: "alpha-beta",
  configure: (params) => gameSetup("alpha-beta", listing, params),
  paramsOf,
} satisfies Puzzle;
