import type { Params, Puzzle, Setup } from "../debugger/puzzle.ts";

const modules = import.meta.glob<Puzzle>("./*/*.puzzle.{ts,tsx}", { import: "default" });

/** Each puzzle is its own chunk, so a page loads only those that it shows. */
export async function loadPuzzle(id: string): Promise<Puzzle> {
  const [, load] = Object.entries(modules).find(([path]) => path.includes(`/${id}.puzzle.`)) ?? [];
  if (!load) throw new Error(`There is no program named “${id}”.`);
  const puzzle = await load();
  function configure(params: Params): Setup {
    const setup = puzzle.configure(params);
    const { name } = PROGRAMS.find((program) => program.id === id) ?? {};
    return { ...setup, name, alter: (changes) => configure({ ...setup.params, ...changes }) };
  }
  return { ...puzzle, configure };
}

/** The puzzles, then the small programs. Programs of one family share their options. */
export const PROGRAMS: { id: string; name: string; family?: string }[] = [
  { id: "knight", family: "knight", name: "Knight’s tour" },
  { id: "knight-pruned", family: "knight", name: "Knight, pruned" },
  { id: "warnsdorff", family: "knight", name: "Warnsdorff’s rule" },
  { id: "knight-2003", family: "knight", name: "The 2003 program" },
  { id: "knight-bug-1", family: "knight", name: "Knight, bug 1" },
  { id: "knight-bug-2", family: "knight", name: "Knight, bug 2" },
  { id: "knight-bug-3", family: "knight", name: "Knight, bug 3" },
  { id: "maze", name: "Maze" },
  { id: "queens", name: "Queens" },
  { id: "sudoku", name: "Sudoku" },
  { id: "minimax", family: "noughts", name: "Minimax" },
  { id: "alpha-beta", family: "noughts", name: "Alpha-beta" },
  { id: "dominoes", name: "Dominoes" },
  { id: "countdown", family: "counting", name: "Countdown" },
  { id: "down-and-up", family: "counting", name: "Countdown, and back" },
  { id: "sum", family: "counting", name: "Sum" },
  { id: "stairs", family: "stairs", name: "Stairs" },
  { id: "stairs-memo", family: "stairs", name: "Stairs, with a memo" },
  { id: "subsets", family: "items", name: "Subsets" },
  { id: "subsets-no-copy", family: "items", name: "Subsets, not copied" },
  { id: "combinations", family: "choosing", name: "Combinations" },
  { id: "combinations-distinct", family: "choosing", name: "Combinations, no repeats" },
  { id: "permutations", family: "items", name: "Permutations" },
  { id: "permutations-swap", family: "items", name: "Permutations, by swapping" },
  { id: "palindromes", name: "Palindromes" },
  { id: "routes", family: "routes", name: "Routes, with a memo" },
  { id: "routes-wrong-memo", family: "routes", name: "Routes, wrong memo" },
];
