import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Params } from "../../debugger/puzzle.ts";
import { Select } from "../kit/Select.tsx";
import { GameBoard } from "./GameBoard.tsx";
import { afterClick, readPosition, spellPosition } from "./readPosition.ts";
import { EMPTY_POSITION, indexOf, isOver, ORDER_NAMES, type Position, turnOf } from "./rules.ts";

interface Props {
  position: Position;
  params: Params;
  change(params: Params): void;
}

export function Form({ position, params, change }: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();

  function open(next: Position): void {
    setDraft(undefined);
    setProblem(undefined);
    change({ ...params, position: spellPosition(next) });
  }

  function submit(event: Event): void {
    event.preventDefault();
    const reading = readPosition(draft ?? params.position);
    if (reading.position) open(reading.position);
    else setProblem(reading.problem);
  }

  return (
    <form class="puzzle-form" onSubmit={submit}>
      <div class="puzzle-column">
        <div class="puzzle-preview">
          <GameBoard
            position={position}
            onPick={(square) => {
              const next = afterClick(position, indexOf(square));
              if (next) open(next);
            }}
          />
        </div>
        <p class="puzzle-hint">
          {isOver(position) ? "The game is over." : `Click a square to play ${turnOf(position)}.`}{" "}
          Click a piece of the last player to take it back.
        </p>
        <label class="puzzle-field">
          <span>Position</span>
          <input
            spellcheck={false}
            autocapitalize="characters"
            aria-invalid={!!problem}
            value={draft ?? params.position}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="alert" role="alert">
            {problem}
          </p>
        )}
        <div class="puzzle-row">
          <button type="submit" class="button">
            Use this position
          </button>
          <button type="button" class="button" onClick={() => open(EMPTY_POSITION)}>
            Empty board
          </button>
        </div>
        <Select
          label="Move order"
          value={params.order}
          options={ORDER_NAMES}
          onChange={(order) => change({ ...params, order })}
        />
      </div>
    </form>
  );
}
