import type { NodeLabel } from "../../debugger/panels/tree/rules.ts";
import type { Branch } from "../../runtime/protocol.ts";
import { named } from "../kit/board/geometry.ts";
import { signed, squareAt } from "./rules.ts";
import { localsOf } from "./state.ts";

function moveLabel(player: string, index: number, note?: string): NodeLabel {
  const square = squareAt(index);
  return { label: `${player} ${named(square)}`, note, square };
}

/** What a finished call proved. A result on or outside the α and β it was given is only a bound. */
export function resultOf({ frame, returned, inside }: Branch): string | undefined {
  if (!returned) return undefined;
  const value = returned.value as number;
  const { alpha, beta } = localsOf(frame);
  const searched = inside.calls > 1;
  const bound = searched && value >= beta ? "≥ " : searched && value <= alpha ? "≤ " : "";
  return bound + signed(value);
}

/** The α and β with which a call began. Minimax has none. */
export function windowOf({ frame }: Branch): string | undefined {
  const { alpha, beta } = localsOf(frame);
  return alpha === undefined ? undefined : `α ${signed(alpha)}, β ${signed(beta)}`;
}

export function label(branch: Branch): NodeLabel {
  const note = resultOf(branch) ?? windowOf(branch);
  if (!branch.caller) return { label: "Start", note };
  const { player, square } = localsOf(branch.caller);
  return moveLabel(player, square, note);
}

export function cut(parent: Branch, children: Branch[]): NodeLabel[] {
  const last = children.at(-1)?.caller;
  if (!parent.returned || !last) return [];
  const { player, moves, i } = localsOf(last);
  return moves.slice(i + 1).map((index) => moveLabel(player, index));
}
