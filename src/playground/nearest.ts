/** For code in a language that does not run here: the most alike of the programs that do. */
import type { LanguageId } from "../languages/ids.ts";
import type { Code } from "./code.ts";
import { examplesIn } from "./examples.ts";

export interface Nearest {
  name: string;
  open(language: LanguageId): Promise<Code>;
}

function builtIn(name: string, program: string): Nearest {
  return {
    name,
    open: async (language) =>
      (await (await import("./editable.ts")).editable(program, {}, language)).code,
  };
}

function example(name: string, wanted: string): Nearest {
  return {
    name,
    open: async (language) => examplesIn(language).find(({ key }) => key === wanted) as Code,
  };
}

const SIGNS: [RegExp, Nearest][] = [
  [/knight|tour|springer|caballo|cavalier/gi, example("knight’s tour", "knight")],
  [/queen|reina|reine|diag/gi, builtIn("queens puzzle", "queens")],
  [/sudoku|[%/] ?3\b/gi, builtIn("sudoku solver", "sudoku")],
  [/maze|labyrinth|laberinto|wall|\brat\b/gi, builtIn("maze search", "maze")],
  [/mini_?max|tic_?tac|alpha/gi, builtIn("game search", "minimax")],
  [/flood|island|paint/gi, example("flood fill", "flood")],
  [/permut|swap|anagram/gi, example("permutations", "orders")],
  [/paren|bracket/gi, example("balanced brackets", "brackets")],
  [/sum|subset|combin|coin|target|knapsack/gi, example("coin sums", "sums")],
];

/** With no sign of any, it is the knight's tour. */
export function nearestTo({ name, source }: Code): Nearest {
  const counts = SIGNS.map(([sign]) => `${name} ${source}`.match(sign)?.length ?? 0);
  return SIGNS[counts.indexOf(Math.max(...counts))][1];
}
