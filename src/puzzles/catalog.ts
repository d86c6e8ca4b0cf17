import type { Params, Puzzle, Setup } from "../debugger/puzzle.ts";

const modules = import.meta.glob<Puzzle>("./*/*.puzzle.{ts,tsx}", { import: "default" });

/** Each puzzle is its own chunk, so a page loads only those that it shows. */
export async function loadPuzzle(id: string): Promise<Puzzle> {
  const [, load] = Object.entries(modules).find(([path]) => path.includes(`/${id}.puzzle.`)) ?? [];
  if (!load) throw new Error(`There is no program named “${id}”.`);
  const puzzle = await load();
  function configure(params: Params): Setup {
    const setup = puzzle.configure(params);
    return { ...setup, alter: (changes) => configure({ ...setup.params, ...changes }) };
  }
  return { id, configure };
}

/** In the order in which the course meets them. */
export const PROGRAMS = [
  { id: "knight", name: "Knight’s tour" },
  { id: "knight-pruned", name: "Knight, pruned" },
  { id: "warnsdorff", name: "Warnsdorff’s rule" },
  { id: "knight-2003", name: "The 2003 program" },
  { id: "knight-bug-1", name: "Knight, bug 1" },
  { id: "knight-bug-2", name: "Knight, bug 2" },
  { id: "knight-bug-3", name: "Knight, bug 3" },
  { id: "maze", name: "Maze" },
  { id: "queens", name: "Queens" },
  { id: "sudoku", name: "Sudoku" },
  { id: "minimax", name: "Minimax" },
  { id: "alpha-beta", name: "Alpha-beta" },
  { id: "dominoes", name: "Dominoes" },
];
