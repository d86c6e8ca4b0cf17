import type { Sentence, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import { backtracks } from "../kit/moments.ts";
import { say, shown } from "../kit/say.ts";
import { attackerAbove, choices, localsOf, queensOf } from "./state.ts";

export function narrate(view: View): Sentence {
  const [frame] = view.stack;
  if (!frame) return conclude(view);
  const queens = queensOf(view);
  const size = queens.length;
  const { x, y } = localsOf(frame);
  const here = { x, y };

  switch (frame.stop.tag) {
    case "full":
      return y === size
        ? say`There is no row ${y}: every row has its queen.`
        : say`This call has one job: find a place for the queen of row ${y}.`;
    case "solution":
      return say`Every row has a queen and none attacks another. Report ${shown("solution", `solution ${count(view.counters.solutions + 1)}`)}.`;
    case "done":
      return say`That was ${shown("solution", `solution ${count(view.counters.solutions)}`)}. Return to row ${y - 1} to look for more.`;
    case "loop": {
      const lifted = x > 0 && !attackerAbove(queens, { x: x - 1, y });
      const before = lifted ? say`The queen on ${{ x: x - 1, y }} has been taken back. ` : "";
      return x < size
        ? say`${before}Row ${y} ${x ? "goes on to" : "starts at"} ${shown("trying", `column ${x}`)}.`
        : say`${before}Row ${y} has no columns left, so the loop ends.`;
    }
    case "test":
      return attacked(queens, here) ?? say`No queen attacks ${here}, so it is safe.`;
    case "mark":
      return say`${shown("marked", "Mark")} ${here}: put the queen of row ${y} there.`;
    case "recurse":
      return y + 1 < size
        ? say`A queen is ${shown("marked", "placed")} on ${here}. A new call will deal with row ${y + 1}.`
        : say`The last queen is ${shown("marked", "placed")} on ${here}. A new call will find the board complete.`;
    case "unmark":
      return say`Everything that follows from a queen on ${here} has been ${shown("explored")}. Unmark: take her back.`;
    default: {
      const safe = choices(view, 0).some(({ state }) => state === "explored");
      const reason = safe
        ? say`Every safe square of row ${y} has been ${shown("explored")}.`
        : say`Every square of row ${y} is attacked: a dead end.`;
      return say`${reason} ${y ? `Return to row ${y - 1}.` : "The first call returns."}`;
    }
  }
}

function attacked(queens: number[], square: Square): Sentence | undefined {
  const by = attackerAbove(queens, square);
  const along = by?.x === square.x ? "its column" : "a diagonal";
  return (
    by && say`The queen on ${by} attacks ${square} along ${along}, so it is ${shown("rejected")}.`
  );
}

function conclude(view: View): Sentence {
  const size = queensOf(view).length;
  const { solutions, marks } = view.counters;
  const effort = `The search is over, after placing ${plural(marks, ["queen", "queens"])}.`;
  return solutions
    ? say`${effort} It tried every safe square, so the ${size} × ${size} board has exactly ${shown("solution", plural(solutions, ["solution", "solutions"]))}.`
    : say`${effort} It tried every safe square, which proves that ${size} queens cannot share a ${size} × ${size} board.`;
}

export function note(view: View, index: number): string | undefined {
  const frame = view.stack[index];
  const queens = queensOf(view);
  const { x, y } = localsOf(frame);
  return {
    full: `y is ${y}`,
    loop: `x is ${x}`,
    test: attackerAbove(queens, { x, y }) ? "attacked" : "safe",
    mark: `queens[${y}] = ${x}`,
    recurse: `x is ${x}`,
    unmark: `queens[${y}] is ${x}`,
  }[frame.stop.tag ?? ""];
}

export function explain(view: View, next: View, guess: Square): Sentence {
  const { x, y } = localsOf(next.stack[0]);
  if (guess.y < y) {
    return say`The queen of row ${guess.y} stays where she is while a row below has a safe square left to try, and row ${y} has one.`;
  }
  if (guess.y > y) {
    return backtracks(view, next)
      ? say`Nothing is left to try below row ${y}, so the search goes back and moves that row’s queen.`
      : say`Rows are filled from the top, and row ${y} has no queen yet.`;
  }
  return (
    attacked(queensOf(next), guess) ??
    (guess.x < x
      ? say`${guess} is safe, but it has been ${shown("explored")} already. A cursor never moves back.`
      : say`${guess} is safe too, but columns are tried from the left, and column ${x} comes first.`)
  );
}
