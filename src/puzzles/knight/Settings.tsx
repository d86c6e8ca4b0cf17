import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Params } from "../../debugger/puzzle.ts";
import { contains, type Size } from "../board/geometry.ts";
import { spellSize, spellSquare } from "../options.ts";
import { CLOCKWISE, type Rules } from "./rules.ts";
import "./settings.css";

interface Props {
  rules: Rules;
  maxSide: number;
  /** Takes only the options that change. */
  change(params: Params): void;
  fields?(change: (params: Params) => void): ComponentChildren;
}

const COMMON = ["3x4", "4x4", "5x5", "6x6", "8x8"];
const LARGE = ["5x5", "8x8", "20x20", "50x50"];

export function Settings({ rules, maxSide, change, fields }: Props): JSX.Element {
  const { width, height, start, order } = rules;
  const row = useRef<HTMLDivElement>(null);
  const moved = useRef<string>();

  // A button that is moved in the document loses the focus.
  useLayoutEffect(() => {
    row.current?.querySelector<HTMLElement>(`[data-letter="${moved.current}"]`)?.focus();
    moved.current = undefined;
  }, [order]);

  function resize(size: Size): void {
    change({ board: spellSize(size), start: contains(size, start) ? spellSquare(start) : "0,0" });
  }

  function promote(letter: string): void {
    const letters = [...order.replace(letter, "")];
    const at = order.indexOf(letter);
    letters.splice(at ? at - 1 : letters.length, 0, letter);
    moved.current = letter;
    change({ order: letters.join("") });
  }

  return (
    <div class="knight-settings">
      {fields?.(change)}
      <fieldset>
        <legend class="eyebrow">Board</legend>
        <div>
          {(maxSide > 12 ? LARGE : COMMON).map((name) => {
            const [across, down] = name.split("x").map(Number);
            return (
              <button
                type="button"
                class="button"
                aria-pressed={name === spellSize(rules)}
                onClick={() => resize({ width: across, height: down })}
              >
                {across} × {down}
              </button>
            );
          })}
        </div>
        <div>
          {select("Width", width, 1, maxSide, (value) => resize({ width: value, height }))}
          {select("Height", height, 1, maxSide, (value) => resize({ width, height: value }))}
        </div>
      </fieldset>
      <fieldset>
        <legend class="eyebrow">Start square</legend>
        <div>
          {select("Column x", start.x, 0, width - 1, (x) =>
            change({ start: spellSquare({ ...start, x }) }),
          )}
          {select("Row y", start.y, 0, height - 1, (y) =>
            change({ start: spellSquare({ ...start, y }) }),
          )}
        </div>
        <p>Or click a square before the first step.</p>
      </fieldset>
      <fieldset>
        <legend class="eyebrow">Move order</legend>
        <div ref={row} class="knight-order">
          {[...order].map((letter, at) => (
            <button
              key={letter}
              type="button"
              class="button"
              aria-label={`Try ${letter} ${at ? "earlier" : "last"}`}
              onClick={() => promote(letter)}
              data-letter={letter}
            >
              {letter}
            </button>
          ))}
        </div>
        <p>A is up and to the right; the rest follow clockwise. Press one to try it earlier.</p>
        <div>
          <button type="button" class="button" onClick={() => change({ order: CLOCKWISE })}>
            Clockwise
          </button>
          <button
            type="button"
            class="button"
            onClick={() => change({ order: [...order].reverse().join("") })}
          >
            Reverse
          </button>
        </div>
      </fieldset>
    </div>
  );
}

function select(
  label: string,
  value: number,
  min: number,
  max: number,
  choose: (value: number) => void,
): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => choose(Number(event.currentTarget.value))}>
        {Array.from({ length: max - min + 1 }, (_, index) => (
          <option value={min + index}>{min + index}</option>
        ))}
      </select>
    </label>
  );
}
