import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CLOCKWISE } from "./rules.ts";
import "./settings.css";

interface Props {
  order: string;
  onChange(order: string): void;
}

/** The eight directions as buttons. Pressing one moves it a place earlier; the first goes last. */
export function OrderEditor({ order, onChange }: Props): JSX.Element {
  const pressed = useRef<HTMLElement>(undefined);

  // A button that is moved in the document loses the focus.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  }, [order]);

  function promote(at: number, button: HTMLElement): void {
    const letters = [...order].toSpliced(at, 1);
    pressed.current = button;
    onChange(letters.toSpliced(at ? at - 1 : letters.length, 0, order[at]).join(""));
  }

  return (
    <fieldset class="knight-field">
      <legend class="eyebrow">Move order</legend>
      <div>
        {[...order].map((letter, at) => (
          <button
            key={letter}
            type="button"
            class="button"
            aria-label={`Try ${letter} ${at ? "earlier" : "last"}`}
            onClick={(event) => promote(at, event.currentTarget)}
          >
            {letter}
          </button>
        ))}
      </div>
      <p>A is up and to the right; the rest follow clockwise. Press one to try it earlier.</p>
      <div>
        <button type="button" class="button" onClick={() => onChange(CLOCKWISE)}>
          Clockwise
        </button>
        <button
          type="button"
          class="button"
          onClick={() => onChange([...order].reverse().join(""))}
        >
          Reverse
        </button>
      </div>
    </fieldset>
  );
}
