import { type Phrase, termsOf, type Word, wordsOf } from "./words.ts";

/** Before the colon, what the site says. After it, what else people type for that. */
const NAMES = [
  "depth-first: DFS, depth-first search, depth-first traversal, preorder",
  "breadth-first: BFS, breadth-first search",
  "queens: n-queens, nqueens, 8 queens, eight queens, 8queens",
  "knight’s tour: Hamiltonian path, knight tour, knightstour",
  "closed tour: Hamiltonian cycle, re-entrant tour",
  "Warnsdorff: Warnsdorf, Wansdorff, Warnsdoff",
  "noughts and crosses: tic-tac-toe, tictactoe, naughts and crosses",
  "minimax: minmax, min-max, mini-max, negamax",
  "alpha-beta: alphabeta, α β",
  "sudoku: soduku, suduko, sodoku, sudoko",
  "maze: labyrinth, rat in a maze, pathfinding, path finding",
  "flood fill: floodfill, number of islands",
  "word search: wordsearch, boggle",
  "memo, memoisation: memoize, memoisation, memo, cache, lru_cache, dynamic programming, DP",
  "Fibonacci, fib: Fibonacci, fib",
  "function that calls itself: recursion, recursive function",
  "function inside a function: nested function, inner function, helper function, closure",
  "keep a copy: empty arrays, empty lists, empty results, shallow copy, aliasing",
  "equal items: duplicates, repeated elements",
  "subsets: power set, powerset, subsequences",
  "exact weight: subset sum, knapsack",
  "make the total: combination sum",
  "fewest coins: coin change",
  "staircase: climbing stairs",
  "put back the spaces: word break",
  "plus or minus: target sum",
  "permutations: anagrams, perms",
  "brackets: parentheses, parens, generate parentheses",
  "colour the map: graph colouring, map colouring, m-colouring",
  "last stone: nim",
  "pruning: branch and bound, cutoff",
  "backtracking: back tracking, backtraking",
  "search tree: recursion tree, call tree, decision tree, state space, state space tree",
  "call stack: callstack, stack trace, traceback",
  "frame: stack frame, activation record",
  "stack overflow, infinite recursion: stack overflow, infinite recursion, endless recursion, RecursionError, maximum call stack size exceeded, maximum recursion depth exceeded",
  "base case: basecase, stopping condition, terminating condition",
  "unmark: unchoose, unvisit, undo a move",
  "dead end: deadend",
  "breakpoint: break point",
  "step back: time travel, reverse debugging, rewind",
  "how big, exponential: big O, complexity, time complexity, running time, runtime",
  "fewest: MRV, minimum remaining values, most constrained",
  "teachers: instructor, lecturer, professor, tutor, classroom",
  "hand-ins: grading, grader, autograder, submissions",
  "exercises: homework, assignment, practice problems",
  "embed: iframe",
].map((line) => {
  const [ours, theirs] = line.split(": ").map((names) => names.split(", "));
  return [ours.map(wordsOf), theirs.map(termsOf)];
});

const BRITISH: [RegExp, string][] = [
  [/(?<=\p{L}{3}[iy])z(?=e|ing|ation)/gu, "s"],
  [/\b(colo|neighbo|behavio|favo)r/g, "$1ur"],
  [/\bcenter(?=s?\b)/g, "centre"],
  [/(?<=\d)x(?=\d)/g, " × "],
  [/\bgray\b/g, "grey"],
  [/\bmath\b/g, "maths"],
  [/\b(label|travel|cancel|model)(?=ed|ing)/g, "$1l"],
  [/\bcounterclockwise\b/g, "anticlockwise"],
];

/** Words that people add to a puzzle's name, and that a page about it need not have. */
const PADDING = /\b(problem|puzzle|algorithm|solver|example|tutorial)s?\b/g;

function british(text: string): string {
  return BRITISH.reduce((spelt, [from, to]) => spelt.replace(from, to), text.toLowerCase());
}

function* renamed(terms: Word[]): Generator<Word[]> {
  for (const [ours, theirs] of NAMES) {
    for (const name of theirs) {
      const at = terms.findIndex((_, i) =>
        name.every(({ stem }, j) => terms[i + j]?.stem === stem),
      );
      if (at >= 0) yield* ours.map((words) => terms.toSpliced(at, name.length, ...words));
    }
  }
}

/** What was typed, and then the other ways in which the site may say it. */
export function phrasesFor(query: string): Phrase[] {
  const typed = [query, british(query), british(query).replace(PADDING, "")].map(termsOf);
  const phrases = [
    ...typed.map((terms, index) => ({ terms, isOpen: index < 2 })),
    ...typed.flatMap((terms) => [...renamed(terms)]).map((terms) => ({ terms })),
  ].filter(({ terms }) => terms.length > 0);
  const keys = phrases.map(({ terms }) => terms.map(({ plain }) => plain).join());
  return phrases.filter((_, index) => keys.indexOf(keys[index]) === index);
}
