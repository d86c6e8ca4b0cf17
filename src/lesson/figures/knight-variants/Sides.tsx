import type { JSX } from "preact";

interface Props {
  sides: number[];
  side: number;
  onChoose(side: number): void;
}

/** A row of buttons for the sizes of a square board. */
export function Sides({ sides, side, onChoose }: Props): JSX.Element {
  return (
    <>
      {sides.map((other) => (
        <button
          type="button"
          class="button"
          aria-pressed={other === side}
          onClick={() => onChoose(other)}
        >
          {other} × {other}
        </button>
      ))}
    </>
  );
}
