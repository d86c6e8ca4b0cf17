import type { JSX } from "preact";
import type { Input } from "../../../../content/programs/knight.ts";
import { callOf, holds, localsOf } from "../../../puzzles/knight/state.ts";
import { SmallBoard } from "../trees/SmallBoard.tsx";
import type { FaceProps } from "./CodeFace.tsx";

/** A call of the knight's search: the board as it left it, and its cursor. */
export function BoardFace({ setup, view, frame, index }: FaceProps): JSX.Element {
  const { width, height, DX, DY } = setup.run.input as Input;
  const { x, y } = callOf(frame);
  const { i } = localsOf(frame);
  const marking = view.stack.slice(index).filter((one) => holds(view, one));
  const path = marking.map(callOf).reverse();
  const choices = setup.choices?.(view, index) ?? [];
  const trying = choices[i]?.state === "trying" ? { x: x + DX[i], y: y + DY[i] } : undefined;
  return (
    <>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <SmallBoard {...{ width, height, path, trying }} square={92 / Math.max(width, height)} />
      </svg>
      <p class="card-variables">
        {i === undefined ? (
          <span class="card-outside">not in its loop</span>
        ) : (
          <span>
            i = <b>{i}</b> {trying && `(${choices[i].label})`}
          </span>
        )}
      </p>
      <p class="card-cursor">
        {choices.map(({ label, state }) => (
          <span class="shape" data-meaning={state} role="img" aria-label={`${label} ${state}`} />
        ))}
      </p>
    </>
  );
}
