import type { Input } from "../../../content/programs/sudoku.ts";
import type { Sentence, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import { backtracks } from "../kit/moments.ts";
import { listed, say, shown } from "../kit/say.ts";
import { candidates, rivals } from "./rules.ts";
import { gridBefore, gridOf, localsOf } from "./state.ts";

export function narrate({ fewest }: Input, view: View): Sentence {
  const [frame, caller] = view.stack;
  if (!frame) return conclude(view);
  const grid = gridBefore(view, 0);
  const { blanks, x, y, digit } = localsOf(frame);
  const here = { x, y };
  const back = caller ? say`Return to ${localsOf(caller)}.` : "The first call returns.";
  const { solutions } = view.counters;

  switch (frame.stop.tag) {
    case "full":
      return blanks
        ? say`${plural(blanks, ["cell is", "cells are"])} still empty. This call will fill one.`
        : say`No cell is empty.`;
    case "solution":
      return say`The grid is full and nothing clashes. Report ${shown("solution", `solution ${count(solutions + 1)}`)}.`;
    case "done":
      return solutions === 1
        ? say`That is a ${shown("solution")}. Only the rest of the search can tell whether it is the only one. ${back}`
        : say`That is ${shown("solution", `solution ${count(solutions)}`)}, so this sudoku has more than one. ${back}`;
    case "choose":
      return fewest
        ? say`Choose the empty cell with the fewest candidates; in a tie, the first in reading order.`
        : say`Choose the first empty cell in reading order.`;
    case "loop": {
      const fitting = candidates(grid, here);
      if (digit === 1) {
        return say`This call fills ${here}, ${offering(fitting)}. Its loop starts at ${shown("trying", "1")}.`;
      }
      const before = fitting.includes(digit - 1) ? `The ${digit - 1} has been rubbed out. ` : "";
      return digit > grid.length
        ? say`${before}Cell ${here} has no digits left, so the loop ends.`
        : say`${before}Cell ${here} goes on to ${shown("trying", `${digit}`)}.`;
    }
    case "test": {
      const [rival] = rivals(grid, here, digit);
      return rival
        ? say`The ${rival.unit} of ${here} already has its ${digit}, at ${rival.square}, so ${digit} is ${shown("rejected")}.`
        : say`There is no ${digit} in the row, column or box of ${here}, so it fits.`;
    }
    case "mark":
      return say`${shown("marked", "Mark")} ${here}: write ${digit} there.`;
    case "recurse":
      return say`The ${digit} is ${shown("marked", "written")} in ${here}. A new call will ${blanks > 1 ? "go on from this grid" : "find the grid full"}.`;
    case "unmark":
      return say`Everything that follows from the ${digit} in ${here} has been ${shown("explored")}. Unmark: rub it out.`;
    default:
      return candidates(grid, here).length > 0
        ? say`Every digit that fits ${here} has been ${shown("explored")}. ${back}`
        : say`No digit fits ${here}: a dead end. ${back}`;
  }
}

function offering(digits: number[]): string {
  if (digits.length === 0) return "which has no candidates";
  return `whose ${digits.length > 1 ? "candidates are" : "only candidate is"} ${listed(digits)}`;
}

function conclude({ counters: { solutions, marks } }: View): Sentence {
  const effort = `The search is over, after writing ${plural(marks, ["digit", "digits"])}.`;
  if (solutions === 0) {
    return say`${effort} No two givens clash, but every attempt met a dead end: this sudoku has no solution.`;
  }
  return solutions === 1
    ? say`${effort} It tried every digit that fits, so this sudoku has ${shown("solution", "exactly one solution")}.`
    : say`${effort} This sudoku has ${shown("solution", `${count(solutions)} solutions`)}, and a proper one has only one.`;
}

export function note(view: View, index: number): string | undefined {
  const frame = view.stack[index];
  const { blanks, x, y, digit } = localsOf(frame);
  if (frame.stop.tag === "test") {
    const [rival] = rivals(gridOf(view), { x, y }, digit);
    return rival ? `${digit} is in the ${rival.unit}` : `${digit} fits`;
  }
  return {
    full: `blanks is ${blanks}`,
    loop: `digit is ${digit}`,
    mark: `grid[${y}][${x}] = ${digit}`,
    recurse: `digit is ${digit}`,
    unmark: `grid[${y}][${x}] is ${digit}`,
  }[frame.stop.tag ?? ""];
}

export function explain(
  { givens, fewest }: Input,
  view: View,
  next: View,
  guess: Square,
): Sentence {
  const answer = localsOf(next.stack[0]);
  const grid = gridBefore(next, 0);
  if (givens[guess.y][guess.x]) return say`${guess} holds a given, which the search never changes.`;
  if (grid[guess.y][guess.x]) {
    return say`${guess} keeps its ${grid[guess.y][guess.x]} while a later cell has a digit left to try, and ${answer} has one.`;
  }
  if (backtracks(view, next)) {
    return say`Nothing is left to try from here, so the search goes back to the latest cell with another digit that fits: ${answer}.`;
  }
  if (!fewest) return say`Cells are filled in reading order, and ${answer} comes first.`;
  const [yours, least] = [guess, answer].map((cell) => candidates(grid, cell).length);
  const has = say`${guess} has ${plural(yours, ["candidate", "candidates"])}`;
  return yours > least
    ? say`${has}, but ${answer} has only ${least}.`
    : say`${has}, and so has ${answer}, which comes first in reading order.`;
}
