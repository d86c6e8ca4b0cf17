/** A unit of six classes. Chapters and exercises are named by slug. */
export interface Class {
  when: string;
  topic: string;
  /** What the teacher does at the projector. */
  inClass: string;
  show: { text: string; path: string };
  chapters: string[];
  exercises: string[];
}

export const UNIT: Class[] = [
  {
    when: "Week 1, class 1",
    topic: "A function that calls itself",
    inClass:
      "Let pairs get stuck on a board by hand. Then step through a countdown and a sum, and have the class draw each frame before it appears.",
    show: { text: "the countdown", path: "/chapters/a-function-that-calls-itself/" },
    chapters: ["the-puzzle", "a-function-that-calls-itself"],
    exercises: ["knight-moves", "add-the-digits"],
  },
  {
    when: "Week 1, class 2",
    topic: "Mark, recurse, unmark",
    inClass:
      "Teach the one-hour lesson below. Spend longest on the first dead end, and on the line that runs after a call returns.",
    show: { text: "the 3×4 search", path: "/debugger/#board=3x4" },
    chapters: ["try-mark-recurse", "the-way-back", "four-against-five"],
    exercises: ["too-few-routes", "loop-that-gives-up"],
  },
  {
    when: "Week 1, class 3",
    topic: "The tree, subsets and permutations",
    inClass:
      "Draw the tree of choices for three items, then find it in the debugger. Set homework 1, which lists all the answers to something. Keep back the empty input and one with repeats.",
    show: { text: "a search and its tree", path: "/debugger/#board=3x4&tab=tree" },
    chapters: ["the-search-tree", "subsets-and-permutations"],
    exercises: ["vanishing-answers", "make-the-total"],
  },
  {
    when: "Week 2, class 1",
    topic: "The class’s own mistakes",
    inClass:
      "Mark homework 1 beforehand. Project code with each of the three commonest mistakes, and take a vote on the first wrong step before you go there.",
    show: { text: "a planted bug", path: "/debugger/#program=knight-bug-1" },
    chapters: ["classic-bugs", "mazes"],
    exercises: ["round-in-circles", "second-word"],
  },
  {
    when: "Week 2, class 2",
    topic: "Doing less work",
    inClass:
      "Ask for guesses at how much pruning will save, then run both searches. Set homework 2, with a budget of calls that only a pruned search can meet.",
    show: {
      text: "plain against pruned",
      path: "/compare/#left.board=5x5&right.program=knight-pruned&right.board=5x5",
    },
    chapters: ["how-big", "pruning", "queens-and-sudoku"],
    exercises: ["test-early", "exact-weight"],
  },
  {
    when: "Week 2, class 3",
    topic: "Remembering, and a puzzle of their own",
    inClass:
      "Find the same call twice in one tree, and add a memo. Groups then take a new puzzle each, and name its choices, its test and its unmark before they write any code.",
    show: { text: "the playground", path: "/playground/" },
    chapters: ["remembering-answers", "write-your-own"],
    exercises: ["long-staircase", "colour-the-map"],
  },
];
