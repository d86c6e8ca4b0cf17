import type { ComponentChildren } from "preact";
import type { Listing } from "../languages/listing.ts";
import type { Condition } from "../runtime/execution.ts";
import type { Counters, Frame, View } from "../runtime/moment.ts";
import type { Run } from "../runtime/protocol.ts";
import type { Square } from "./panels/squares.ts";
import type { TreeRules } from "./panels/tree/rules.ts";

/** Options as they are spelled in the address, such as `{ board: "5x5", start: "0,0" }`. */
export type Params = Record<string, string>;

export type { Square };

/** Each has one colour and one shape, everywhere. */
export type Meaning = "marked" | "trying" | "rejected" | "explored" | "waiting" | "solution";

export type Sentence = (string | { text: string; meaning: Meaning })[];

/** One of the choices that a call works through, such as direction C. */
export interface Choice {
  label: string;
  state: Extract<Meaning, "trying" | "rejected" | "explored" | "waiting">;
}

export interface PictureProps {
  view: View;
  /** Index in `view.stack` of the frame that the reader has chosen; 0 unless they chose. */
  frame: number;
  /** Whether to draw the move-order cursor. */
  cursor: boolean;
  /** The square being pointed at, here or in another panel. */
  lit?: Square;
  watched: Square[];
  onPoint(square: Square | undefined): void;
  /** A click or Enter on a square. The debugger decides what that means. */
  onPick(square: Square): void;
}

/** A view that shares the picture's place. */
export interface Tab {
  /** Its name in the address. */
  id: string;
  title: string;
  /** Shown after the title, unless it is 0. */
  count?: number;
  draw(view: View): ComponentChildren;
}

type Noun = [one: string, many: string];

/** How a search is counted and summed up. */
export interface Totals {
  /** What a solution is called, such as `["tour", "tours"]`. */
  solution: Noun;
  /** The counters to show, with their labels. The usual four unless given. */
  counters?: Partial<Record<keyof Counters, string>>;
  /** The run starts in a script's top level, where a built-in listing starts in a call. */
  hasTopLevel?: boolean;
  /** The level at which the board is full, and what each mark adds to it, such as a square. */
  full?: { level: number; mark: Noun };
  /** What the highest level of a run is called, such as "Longest path". */
  peak?: string;
  /** The last step shows the result by itself, so a comparison draws no solution in its place. */
  endsOnResult?: boolean;
  /** What a finished search found, where a count of solutions says too little or too much. */
  summary?(counters: Counters): string;
  /** A page that explains why the search finds nothing. */
  whyNone?: { text: string; path: string };
  /** The size of the board whose census counts these solutions. */
  census?: { width: number; height: number };
  /** An estimate of the whole search's marks, worked out on demand, for long runs. */
  estimate?(): Promise<number>;
}

/** How the squares of the picture relate to the run. */
export interface BoardRules {
  /** The square that a call works on. */
  squareOf?(frame: Frame): Square | undefined;
  /** What holds on the `@mark` and `@unmark` lines when they touch this square, if it exists. */
  touches?(square: Square): Condition[] | undefined;
  /** The options after a click on a square at step 0, such as a new start or a wall. */
  pick?(square: Square): Params | undefined;
  /** For predictions. `next` is the view just after the next mark. */
  nextMark?: {
    square(next: View): Square;
    /** Why `guess` is not the square marked next. */
    explain(view: View, next: View, guess: Square): Sentence;
  };
  /** The board as text, for worksheets. */
  text?(view: View): string;
}

/** A program with its options settled: all that the debugger knows of what it steps through. */
export interface Setup {
  run: Run;
  listing: Listing;
  /** Such as "Knight’s tour". The catalog supplies it; without one, `title` names the program. */
  name?: string;
  /** Short, such as "5 × 5". */
  title: string;
  /** Every option, in its tidy spelling. */
  params: Params;
  /** A sentence for each option that could not be used, naming it. Its default stands in. */
  problems: string[];
  /** The same program with some options changed. The catalog supplies it, not the puzzle. */
  alter?(changes: Params): Setup;
  /** Controls for the options: one toolbar button's worth, with a popover if it needs more. */
  settings?(change: (params: Params) => void): ComponentChildren;
  /** The board. Without one, the tree is the main picture. */
  picture?(props: PictureProps): ComponentChildren;
  /** The working state, in a strip under the picture. */
  state?(props: PictureProps): ComponentChildren;
  /** More views, beside Tree and Output. */
  tabs?: Tab[];
  /** Drawn at the right of a line of code, such as a tag that the reader can change. */
  aside?(line: number): ComponentChildren;
  /** What the stack calls `view.stack[frame]`. By default, its name and arguments. */
  frameLabel?(view: View, frame: number): string | undefined;
  /** The expression in which `view.stack[frame]` waits for its call, such as `3 + fib(3)`. */
  waiting?(view: View, frame: number): string | undefined;
  /** A solution as the list of solutions shows it, from the view just after it was found. */
  solutionText?(view: View): string | undefined;
  /** What this step does and why; at the last step, what the search proved. */
  narrate(view: View): Sentence;
  /** A live value to show at the end of the line on which `view.stack[frame]` stands. */
  note?(view: View, frame: number): string | undefined;
  /** The cursor of `view.stack[frame]`; empty while the call has none. */
  choices?(view: View, frame: number): Choice[];
  /** Whether the stack writes each choice's label on it. Otherwise choices are bare shapes. */
  chips?: boolean;
  totals: Totals;
  board: BoardRules;
  tree: TreeRules;
}

/** One built-in program. `src/puzzles/<family>/<id>.puzzle.ts(x)` exports it as its default. */
export interface Puzzle {
  id: string;
  /** Ignores keys that it does not know, and never throws. */
  configure(params: Params): Setup;
  /** The options that give this input, for a listing whose `input` the reader has edited. */
  paramsOf(input: never): Params;
}
