import type { Branch } from "../../../runtime/branch.ts";
import type { Move } from "../../../runtime/move.ts";
import type { Square } from "../../puzzle.ts";
import type { Session } from "../../session.ts";

/** Where a click on a node leads: the first step of its call at which its square is on the board. */
export async function arrival(session: Session, branch: Branch, square?: Square): Promise<number> {
  const when = square && session.setup.board.touches?.(square);
  if (!when || !branch.inside.marks) return branch.step;
  const { signal } = new AbortController();
  const peek = async (from: number, move: Move): Promise<number> =>
    (await session.ask<"peek">({ topic: "peek", from, move }, signal)).step;
  const first = await peek(branch.step, { by: "mark" });
  // Some programs mark a square in its own call, and others just before making that call.
  return (await peek(first, { to: "marked", when })) === first ? first : branch.step;
}
