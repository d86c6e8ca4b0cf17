import type { Sentence } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import { say, shown } from "../kit/say.ts";
import { boardOf, choices, FREE, HOLE, localsOf, partner, WAYS } from "./state.ts";

export function narrate(view: View): Sentence {
  const [frame] = view.stack;
  if (!frame) return conclude(view);
  const board = boardOf(view);
  const { domino, x, y, i } = localsOf(frame);
  const here = { x, y };
  const other = partner(here, i);
  const { solutions } = view.counters;

  switch (frame.stop.tag) {
    case "full":
      return board.flat().includes(FREE)
        ? say`Some squares are still free. This call has one job: lay domino ${domino}.`
        : say`No square is free, so there is nothing left to lay.`;
    case "solution":
      return say`The board is covered. Report ${shown("solution", `tiling ${count(solutions + 1)}`)}.`;
    case "done":
      return say`That was ${shown("solution", `tiling ${count(solutions)}`)}. Return to look for more.`;
    case "choose":
      return say`Find the first free square in reading order. Some domino has to cover it.`;
    case "loop":
      return i < WAYS.length
        ? say`From ${here}, ${shown("trying", `try ${WAYS[i]}`)}.`
        : say`Across and down have both been tried from ${here}, so the loop ends.`;
    case "other":
      return say`A domino laid ${WAYS[i]} from ${here} would have its other end on ${other}.`;
    case "test": {
      const value = board[other.y]?.[other.x];
      if (value === FREE) return say`${other} is free too, so a domino fits ${WAYS[i]}.`;
      const reason = value === undefined ? "off the board" : value === HOLE ? "a hole" : "covered";
      return say`${other} is ${reason}, so ${WAYS[i]} is ${shown("rejected")}.`;
    }
    case "mark":
      return say`${shown("marked", "Mark")} both squares: lay domino ${domino} on ${here} and ${other}.`;
    case "recurse":
      return say`Domino ${domino} is ${shown("marked", "laid")} ${WAYS[i]}. A new call will cover what is left.`;
    case "unmark":
      return say`Everything that follows from this domino ${domino} has been ${shown("explored")}. Unmark both of its squares.`;
    default:
      return choices(view, 0).some(({ state }) => state === "explored")
        ? say`Every way to cover ${here} has been ${shown("explored")}. The call returns.`
        : say`No domino can cover ${here}: a dead end. The call returns.`;
  }
}

function conclude({ counters: { marks, solutions } }: View): Sentence {
  const effort = `The search is over, after laying ${plural(marks, ["domino", "dominoes"])}.`;
  return solutions
    ? say`${effort} This board has exactly ${shown("solution", plural(solutions, ["tiling", "tilings"]))}.`
    : say`${effort} It tried every way, which proves that dominoes cannot cover this board.`;
}
