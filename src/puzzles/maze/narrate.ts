import type { Sentence, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import { contains, same } from "../kit/board/geometry.ts";
import { backtracks } from "../kit/moments.ts";
import { say, shown } from "../kit/say.ts";
import { DIRECTIONS, isWall, type Maze, neighbours } from "./maze.ts";
import { type Chooser, CROSS, FREE, localsOf, markAt } from "./state.ts";

export const WAYS: [string, string] = ["way out", "ways out"];

export function narrate(maze: Maze, choices: Chooser, view: View): Sentence {
  const [frame, caller] = view.stack;
  if (!frame) return conclude(maze, view);
  const here = localsOf(frame);
  const back = (answer: boolean): Sentence =>
    caller
      ? say`Return ${`${answer}`} to ${localsOf(caller)}.`
      : say`The first call returns ${`${answer}`}.`;
  const arrival = caller
    ? say`Going ${direction(localsOf(caller).i)} leads to ${here}`
    : say`The walk starts on ${here}`;
  const atExit = same(here, maze.exit);

  if (frame.stop.kind === "return" && ["wall", "taken"].includes(frame.stop.tag ?? "")) {
    return say`${here} ${obstacle(maze, view, here)}: ${shown("rejected")}. ${back(false)}`;
  }
  switch (frame.stop.tag) {
    case "wall":
      return say`${arrival}, which ${isWall(maze, here) ? obstacle(maze, view, here) : "is not a wall"}.`;
    case "taken":
      return say`${here} ${obstacle(maze, view, here) || "is free, so the walk can go there"}.`;
    case "mark":
      return say`${shown("marked", "Mark")} ${here}, so that the path cannot run into itself.`;
    case "full":
      return say`${here} is ${shown("marked")}. It is ${atExit ? "the exit" : "not the exit, so try its four neighbours"}.`;
    case "solution":
      return say`The path has reached the exit in ${plural(here.move, ["move", "moves"])}. Report ${shown("solution", `way out ${count(view.counters.solutions + 1)}`)}.`;
    case "enough":
      if (frame.stop.kind === "return") return back(true);
      return maze.findAll
        ? say`That is one ${shown("solution", "way out")}. We want them all, so the search goes on.`
        : say`That is a ${shown("solution", "way out")}, and one is all we want.`;
    case "loop":
      return here.i < 4
        ? say`From ${here}, the ${here.i ? "next" : "first"} direction is ${direction(here.i)}.`
        : say`${here} has no directions left, so the loop ends.`;
    case "recurse":
      return say`A new call asks whether going ${direction(here.i)} from ${here} leads out.`;
    case "found":
      return say`Going ${direction(here.i)} led out, so ${here} keeps its mark and tries nothing else. ${back(true)}`;
    case "unmark": {
      const explored = choices(view, 0).some(({ state }) => state === "explored");
      const reason = atExit
        ? say`A path ends at the exit.`
        : explored
          ? say`Every way on from ${here} has been ${shown("explored")}.`
          : say`There is no way on from ${here}: a dead end.`;
      return say`${reason} ${maze.unmark ? "Unmark it, so that another path may use it." : "Leave a cross, so that it is never entered again."}`;
    }
    default:
      return say`${here} ${maze.unmark ? "is free again" : "is crossed off"}. ${back(false)}`;
  }
}

function direction(i: number): Sentence {
  return shown("trying", DIRECTIONS[i].name);
}

/** Why the walk cannot enter a square, or nothing if it can. */
function obstacle(maze: Maze, view: View, square: Square): string {
  if (!contains(maze, square)) return "is outside the maze";
  if (isWall(maze, square)) return "is a wall";
  const mark = markAt(view, square);
  if (mark === FREE) return "";
  return mark === CROSS ? "is crossed off" : "is already on the path";
}

function conclude(maze: Maze, { counters: { solutions, marks }, level }: View): Sentence {
  const effort = `The search is over, after ${plural(marks, ["mark", "marks"])}.`;
  if (solutions === 0) {
    return say`${effort} It visited every square that can be reached, which proves that there is no way out.`;
  }
  if (!maze.findAll) {
    return say`${effort} This ${shown("solution", "way out")} takes ${plural(level - 1, ["move", "moves"])}. It is the first found, and need not be the shortest.`;
  }
  const found = shown("solution", plural(solutions, WAYS));
  return maze.unmark
    ? say`${effort} It tried every path that uses no square twice, so this maze has exactly ${found}.`
    : say`${effort} It found ${found}, but that is no count: its crosses would have blocked any other.`;
}

export function note(maze: Maze, view: View, index: number): string | undefined {
  const frame = view.stack[index];
  const here = localsOf(frame);
  const mark = markAt(view, here);
  return {
    wall: isWall(maze, here) ? "wall" : "open",
    taken: `holds ${{ [FREE]: "FREE", [CROSS]: "CROSS" }[mark] ?? mark}`,
    mark: `move is ${here.move}`,
    full: same(here, maze.exit) ? "the exit" : "not the exit",
    enough: `findAll is ${maze.findAll}`,
    loop: `i is ${here.i}`,
    recurse: DIRECTIONS[here.i]?.name,
    unmark: `writes ${maze.unmark ? "FREE" : "CROSS"}`,
  }[frame.stop.tag ?? ""];
}

export function explain(maze: Maze, view: View, next: View, guess: Square): Sentence {
  const blocked = obstacle(maze, next, guess);
  if (blocked) {
    const later = blocked === obstacle(maze, view, guess) ? "" : " by then";
    return say`${guess} ${blocked}${later}.`;
  }
  if (!next.stack[1]) return say`The first mark goes on the start, ${maze.start}.`;
  const from = localsOf(next.stack[1]);
  const i = neighbours(from).findIndex((square) => same(square, guess));
  if (i < 0) {
    return backtracks(view, next)
      ? say`The search goes back only as far as the latest square with a way left to try: ${from}.`
      : say`The path grows from its end, ${from}, and ${guess} is not next to that.`;
  }
  return i < from.i
    ? say`${guess} is free, but ${from} has ${shown("explored")} that direction already.`
    : say`${guess} is free too, but the order is up, right, down, left, so ${direction(from.i)} comes first.`;
}
