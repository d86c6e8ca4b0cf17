import type { ComponentChildren, JSX } from "preact";
import type { Params } from "../../debugger/puzzle.ts";
import { href } from "../../text/href.ts";
import { contains, type Size } from "../kit/board/geometry.ts";
import { spellSize, spellSquare } from "../kit/options.ts";
import { OrderEditor } from "./OrderEditor.tsx";
import type { Rules } from "./rules.ts";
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

  function resize(size: Size): void {
    change({ board: spellSize(size), start: contains(size, start) ? spellSquare(start) : "0,0" });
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
        <p>
          Or click a square before the first step. <a href={href("/census/")}>The census</a> counts
          the tours from every square.
        </p>
      </fieldset>
      <OrderEditor order={order} onChange={(next) => change({ order: next })} />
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
