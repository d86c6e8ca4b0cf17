import { type Input, onwardFrom, rank } from "../../../../content/programs/warnsdorff.ts";
import type { Square } from "../../../debugger/puzzle.ts";
import { inputOf, type Rules } from "../../knight/rules.ts";
import { FREE } from "../../knight/state.ts";

/** The path of the bare rule, with no debugger: for figures that try thousands of starts. */
export function bareWalk(rules: Rules, policy: Pick<Input, "closed" | "outward">): Square[] {
  const input = { ...inputOf(rules), ...policy, backtrack: false };
  const board = Array.from({ length: rules.height }, () => Array<number>(rules.width).fill(FREE));
  const path: Square[] = [];
  for (let { x, y } = rules.start; ;) {
    board[y][x] = path.length;
    path.push({ x, y });
    const [d] = rank(input, x, y, onwardFrom(input, board, x, y));
    if (d === undefined) return path;
    x += input.DX[d];
    y += input.DY[d];
  }
}
