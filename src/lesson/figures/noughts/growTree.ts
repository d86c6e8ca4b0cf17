/**
 * Lays out the whole tree of a small game search, at build time. The calls, their α and β, their
 * results and the cuts all come from the solver. Time is counted in beats: one as a call begins,
 * and one more as a call that made others returns.
 */

import type { Params, Sentence, Square } from "../../../debugger/puzzle.ts";
import { loadPuzzle } from "../../../puzzles/catalog.ts";
import { listed, say, shown } from "../../../puzzles/kit/say.ts";
import { resultOf, windowOf } from "../../../puzzles/noughts/nodes.ts";
import { readPosition } from "../../../puzzles/noughts/readPosition.ts";
import {
  indexOf,
  isOver,
  ORDERS,
  other,
  type Position,
  play,
  signed,
  squareAt,
  turnOf,
  verdict,
} from "../../../puzzles/noughts/rules.ts";
import { localsOf } from "../../../puzzles/noughts/state.ts";
import { loadProgram } from "../../../puzzles/programs.ts";
import type { Branch } from "../../../runtime/protocol.ts";
import { Recording } from "../../../runtime/recording.ts";
import { plural } from "../../../text/numbers.ts";

export interface Node {
  position: Position;
  /** The square just played. */
  move?: number;
  /** Across, in leaves, and down, in moves. */
  x: number;
  y: number;
  /** The beats at which the call begins and returns. A cut move is shown from its parent's return. */
  enters: number;
  leaves: number;
  /** Absent for a move that was cut. */
  result?: string;
  window?: string;
  children: Node[];
}

export interface Tree {
  root: Node;
  columns: number;
  /** One for each beat. */
  sentences: Sentence[];
}

export async function growTree(program: string, params: Params): Promise<Tree> {
  const setup = (await loadPuzzle(program)).configure(params);
  if (setup.problems.length > 0) throw new Error(setup.problems.join(" "));
  const solver = new Recording(await loadProgram(setup.run));
  const horizon = Number.MAX_SAFE_INTEGER;
  const callsOf = (parent?: Branch): Branch[] =>
    solver.answer<"branches">({ topic: "branches", parent, horizon }).branches;
  const sentences: Sentence[] = [];
  let columns = 0;

  function grow(branch: Branch, position: Position, y: number, move?: number): Node {
    const calls = callsOf(branch);
    const enters = sentences.push(entering(branch, position, calls, move)) - 1;
    const children = calls.map((call) => {
      const square = call.caller?.variables.square as number;
      return grow(call, play(position, square), y + 1, square);
    });
    const cuts = (setup.tree.cut?.(branch, calls) ?? []).map((label) =>
      indexOf(label.square as Square),
    );
    const leaves = calls.length ? sentences.push(leaving(branch, calls, cuts.length)) - 1 : enters;
    children.push(...cuts.map((square) => skip(position, square, y + 1, leaves)));
    const x = above(children);
    const [result, window] = [resultOf(branch), windowOf(branch)];
    return { position, move, x, y, enters, leaves, result, window, children };
  }

  /** A move that was cut, with all that would have followed from it. */
  function skip(from: Position, move: number, y: number, beat: number): Node {
    const position = play(from, move);
    const replies = isOver(position) ? [] : ORDERS.reading.filter((square) => !position[square]);
    const children = replies.map((reply) => skip(position, reply, y + 1, beat));
    return { position, move, x: above(children), y, enters: beat, leaves: beat, children };
  }

  function above(children: Node[]): number {
    return children.length ? (children[0].x + children[children.length - 1].x) / 2 : columns++;
  }

  const root = grow(callsOf()[0], readPosition(setup.params.position).position as Position, 0);
  return { root, columns, sentences };
}

function returned(branch: Branch): number {
  return branch.returned?.value as number;
}

function entering(branch: Branch, position: Position, calls: Branch[], move?: number): Sentence {
  const player = turnOf(position);
  if (move === undefined) return say`It is ${player}’s turn. What is this position worth?`;
  const played = say`${other(player)} ${shown("trying", "tries")} ${squareAt(move)}.`;
  return calls.length
    ? say`${played} Now it is ${player}’s turn, and the value is not yet known.`
    : say`${played} The game is ${verdict(returned(branch))}, so it scores ${signed(returned(branch))}.`;
}

function leaving(branch: Branch, calls: Branch[], cuts: number): Sentence {
  const { player, alpha, beta } = localsOf(branch.frame);
  const value = signed(returned(branch));
  const ending = branch.caller ? `${value} goes up.` : `the position is worth ${value}.`;
  if (cuts) {
    return say`${player} can get ${value} here, and ${other(player)} already has ${signed(player === "O" ? alpha : beta)} elsewhere. ${shown("rejected", "Cut")}: skip ${plural(cuts, ["move", "moves"])}, and ${ending}`;
  }
  if (calls.length === 1) return say`${player} had no other move, so ${ending}`;
  return say`${player}’s moves came back as ${listed(calls.map(returned).map(signed))}. ${player} takes the ${player === "X" ? "highest" : "lowest"}, so ${ending}`;
}
