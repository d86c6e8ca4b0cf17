import type { Sentence, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";
import { backtracks } from "../kit/moments.ts";
import { say, shown } from "../kit/say.ts";
import {
  bestMove,
  indexOf,
  isOver,
  other,
  scoreOf,
  signed,
  squareAt,
  turnOf,
  verdict,
} from "./rules.ts";
import { boardOf, type Game, isCutting, localsOf, positionOf } from "./state.ts";

const MOVES: [string, string] = ["move", "moves"];

export function narrate(game: Game, view: View): Sentence {
  const [frame, caller] = view.stack;
  if (!frame) return conclude(game, view);
  const board = boardOf(view);
  const { player, alpha, beta, best, moves, i, square, value } = localsOf(frame);
  const here = squareAt(square);
  const wants = player === "X" ? "highest" : "lowest";
  const back = (result: number): string =>
    caller
      ? `Return ${signed(result)} to ${other(player)}’s call.`
      : `The first call returns ${signed(result)}.`;

  switch (frame.stop.tag) {
    case "full":
      return isOver(board)
        ? say`This game is over, so there is nothing to try.`
        : say`The game is not over, and it is ${player}’s turn. This call will rate the position.`;
    case "solution":
      return say`This ${shown("solution", "game")} has ended in ${verdict(scoreOf(board))}. Count it.`;
    case "done":
      return say`The ${shown("solution", "game")} is ${verdict(scoreOf(board))}, which scores ${signed(scoreOf(board))}. ${back(scoreOf(board))}`;
    case "worst":
      return say`${player} wants the ${wants} value, so best starts at ${player === "X" ? "−∞" : "+∞"}, which any move will beat.`;
    case "choose":
      return say`List the free squares: they are the moves that ${player} can make.`;
    case "loop":
      return i < moves.length
        ? say`${player} has ${plural(moves.length - i, MOVES)} ${i ? `left, and a best value so far of ${signed(best)}` : "to try"}.`
        : say`${player} has no moves left, so the loop ends.`;
    case "pick":
      return say`The ${i ? "next" : "first"} move to ${shown("trying", "try")} is ${squareAt(moves[i])}.`;
    case "mark":
      return say`${shown("marked", "Mark")} ${here}: ${player} plays there.`;
    case "recurse":
      return say`${player} has ${shown("marked", "played")} ${here}. A new call will rate the position that this leaves.`;
    case "unmark":
      return say`The value ${signed(value)} has come back for ${player} on ${here}. Unmark: take the move back.`;
    case "keep": {
      const gain = player === "X" ? value > best : value < best;
      const effect = gain
        ? `That is ${i ? `better for ${player} than ${signed(best)}` : `${player}’s first value`}, so it becomes the best.`
        : `That is no better for ${player} than ${signed(best)}, which stays the best.`;
      return say`${here} is ${shown("explored")} and came back as ${signed(value)}. ${effect}`;
    }
    case "side":
      return say`This is ${player}’s call, so only ${player === "X" ? "α" : "β"} can change.`;
    case "alpha":
      return best > alpha
        ? say`X can now be sure of at least ${signed(best)}, so α rises from ${signed(alpha)}.`
        : say`X was already sure of at least ${signed(alpha)}, so α stays.`;
    case "beta":
      return best < beta
        ? say`O can now hold X to at most ${signed(best)}, so β falls from ${signed(beta)}.`
        : say`O could already hold X to at most ${signed(beta)}, so β stays.`;
    case "cut": {
      const left = moves.length - i - 1;
      if (isCutting(frame)) {
        return left
          ? say`${shown("rejected", "Cut")}: skip ${plural(left, MOVES)}. ${back(best)}`
          : say`That was the last move anyway, so nothing is skipped. ${back(best)}`;
      }
      if (alpha < beta)
        return say`α (${signed(alpha)}) is still below β (${signed(beta)}): no cut.`;
      const [gets, has] = player === "X" ? ["at least", beta] : ["at most", alpha];
      return say`α has reached β. This position is worth ${gets} ${signed(best)}, and ${other(player)} can already get ${signed(has)} elsewhere, so has no reason to come here.`;
    }
    default:
      return say`All ${player}’s moves are ${shown("explored")}, and the ${wants} value was ${signed(best)}. ${back(best)}`;
  }
}

function conclude({ position, order }: Game, { counters, outcome }: View): Sentence {
  const value = (outcome as { value: number }).value;
  if (isOver(position)) return say`This game was already over: it is ${verdict(value)}.`;
  const move = squareAt(bestMove(position, order));
  const lost = value === (turnOf(position) === "X" ? -1 : 1);
  const advice = lost
    ? say`No move saves ${turnOf(position)}.`
    : say`The first move that secures it for ${turnOf(position)} is ${move}.`;
  return say`After ${plural(counters.calls, ["position", "positions"])} the value is ${signed(value)}: with best play on both sides, ${shown("solution", verdict(value))}. ${advice}`;
}

export function note(view: View, index: number): string | undefined {
  const frame = view.stack[index];
  const { alpha, beta, best, moves, i, square, value } = localsOf(frame);
  return {
    full: isOver(boardOf(view)) ? "over" : "not over",
    done: `scores ${signed(scoreOf(boardOf(view)))}`,
    loop: `i is ${i}`,
    pick: `moves[${i}] is ${moves?.[i]}`,
    mark: `square is ${square}`,
    recurse: Number.isFinite(best) ? `best ${signed(best)}` : undefined,
    unmark: `value is ${signed(value)}`,
    keep: `${signed(best)} or ${signed(value)}`,
    alpha: `${signed(alpha)} or ${signed(best)}`,
    beta: `${signed(beta)} or ${signed(best)}`,
    cut: `α ${signed(alpha)}, β ${signed(beta)}`,
    end: `best is ${signed(best)}`,
  }[frame.stop.tag ?? ""];
}

export function explain(game: Game, view: View, next: View, guess: Square): Sentence {
  const { player, moves, i, square } = localsOf(next.stack[0]);
  const index = indexOf(guess);
  const piece = positionOf(next, 0)[index];
  // A call that ends before the next mark, with this move still waiting, can only have been cut.
  const [cut] = view.stack
    .slice(0, Math.max(0, view.depth - next.depth))
    .map(localsOf)
    .filter((call) => call.moves?.indexOf(index) > call.i);
  if (cut && game.pruning) {
    const bound = cut.player === "X" ? "α up to β" : "β down to α";
    return say`${guess} is waiting in ${cut.player}’s call, but the value that has come back takes ${bound}. ${other(cut.player)} has no reason to come here, so the call is ${shown("rejected", "cut")} and its other moves are never tried.`;
  }
  if (piece) return say`${guess} ${game.position[index] ? "holds" : "still holds"} an ${piece}.`;
  const turn = backtracks(view, next)
    ? `The search goes back to ${player}’s latest call with a move still worth trying.`
    : `It is ${player}’s turn.`;
  return moves.indexOf(index) < i
    ? say`${turn} That call has ${shown("explored")} ${guess} already.`
    : say`${turn} The search does not pick clever moves: it takes them in order, and ${squareAt(square)} comes before ${guess}.`;
}
