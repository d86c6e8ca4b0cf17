import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { GameBoard } from "../../../puzzles/noughts/GameBoard.tsx";
import { spellPosition } from "../../../puzzles/noughts/readPosition.ts";
import * as rules from "../../../puzzles/noughts/rules.ts";
import { href } from "../../../text/href.ts";
import { plural } from "../../../text/numbers.ts";
import { HandFigure } from "../knight/HandFigure.tsx";

interface Turn {
  position: rules.Position;
  sentence: Sentence;
}

const OPENING: Turn = {
  position: rules.EMPTY_POSITION,
  sentence: say`You are X. Choose a square, or let the search start.`,
};

/** The search's move, if the game is still on. */
function answer(position: rules.Position): Turn {
  if (rules.isOver(position)) return { position, sentence: ending(position) };
  let games = 0;
  const move = rules.bestMove(position, rules.ORDERS.centre, () => games++);
  const next = rules.play(position, move);
  const value = rules.valuesOfMoves(position)[move];
  const outlook = value ? "It has found a win that you cannot stop." : "It expects a draw.";
  return {
    position: next,
    sentence: say`The search played out ${plural(games, ["game", "games"])} and put ${rules.turnOf(position)} on ${rules.squareAt(move)}. ${rules.isOver(next) ? ending(next) : outlook}`,
  };
}

function ending(position: rules.Position): Sentence {
  return say`The game is ${rules.verdict(rules.scoreOf(position))}.`;
}

/** A game against the alpha-beta listing. */
export function Opponent(): JSX.Element {
  const [turns, setTurns] = useState([OPENING]);
  const [refused, setRefused] = useState<Sentence>();
  const [hints, setHints] = useState(false);
  const { position, sentence } = turns.at(-1) as Turn;

  function show(next: Turn[]): void {
    setRefused(undefined);
    setTurns(next);
  }

  function pick(square: Square): void {
    const index = rules.indexOf(square);
    if (rules.isOver(position))
      setRefused(say`This game is over. Take back a move, or start again.`);
    else if (position[index]) setRefused(say`${square} is taken. Choose an empty square.`);
    else show([...turns, answer(rules.play(position, index))]);
  }

  return (
    <HandFigure
      name="A game against the search"
      sentence={sentence}
      refused={refused}
      board={
        <GameBoard
          position={position}
          values={hints ? rules.valuesOfMoves(position) : undefined}
          onPick={pick}
        />
      }
    >
      <div class="hand-figure-row">
        <button type="button" class="button" onClick={() => show([OPENING])}>
          Play as X
        </button>
        <button type="button" class="button" onClick={() => show([answer(OPENING.position)])}>
          Play as O
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={turns.length === 1}
          onClick={() => show(turns.slice(0, Math.max(1, turns.length - 1)))}
        >
          Take back
        </button>
      </div>
      <label>
        <input type="checkbox" checked={hints} onChange={() => setHints(!hints)} /> Show what each
        move is worth
      </label>
      <a
        href={href(
          `/debugger/#program=alpha-beta&position=${spellPosition(position)}&order=centre`,
        )}
      >
        Debug this position
      </a>
    </HandFigure>
  );
}
