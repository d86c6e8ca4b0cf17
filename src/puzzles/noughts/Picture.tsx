import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PictureProps } from "../../debugger/puzzle.ts";
import { Chip } from "../kit/Chip.tsx";
import { GameBoard } from "./GameBoard.tsx";
import { squareAt, valuesOfMoves } from "./rules.ts";
import { boardOf, choices, type Game, localsOf, positionOf } from "./state.ts";

export function Picture(props: PictureProps & { game: Game }): JSX.Element {
  const { game, view, frame, cursor, ...pointing } = props;
  const call = view.stack[frame];
  const moves = (call && localsOf(call).moves) ?? [];
  const states = call ? choices(view, frame) : [];
  const rated = positionOf(view, frame);
  // Alpha-beta brings back only a bound for most moves, so it has no values to show.
  const exact = useMemo(
    () => (game.pruning ? [] : valuesOfMoves(rated)),
    [game.pruning, rated.join()],
  );
  const values = exact.map((value, square) =>
    !call || states[moves.indexOf(square)]?.state === "explored" ? value : undefined,
  );

  return (
    <GameBoard {...pointing} position={boardOf(view)} given={game.position} values={values}>
      {cursor &&
        states.map(({ state }, i) => {
          const { x, y } = squareAt(moves[i]);
          const at = { x: x + 0.35, y: y - 0.35 };
          return <Chip at={at} label="" state={state} scale={0.36} />;
        })}
    </GameBoard>
  );
}
