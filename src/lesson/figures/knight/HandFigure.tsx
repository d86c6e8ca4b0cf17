import type { ComponentChildren, JSX } from "preact";
import { Words } from "../../../debugger/panels/Words.tsx";
import type { Sentence } from "../../../debugger/puzzle.ts";
import "./figures.css";

interface Props {
  name: string;
  board: ComponentChildren;
  sentence: Sentence;
  /** Shown in place of the sentence when the reader's last action could not be done. */
  refused?: Sentence;
  /** Goes beside the board, above the sentence. */
  children?: ComponentChildren;
}

/** The frame of a figure that the reader works by hand: a board, and words that follow it. */
export function HandFigure({ name, board, sentence, refused, children }: Props): JSX.Element {
  return (
    <section class="hand-figure" aria-label={name}>
      <div class="hand-figure-board">{board}</div>
      <div class="hand-figure-side">{children}</div>
      <div class="hand-figure-words">
        <p role="status">{!refused && <Words sentence={sentence} />}</p>
        {refused && (
          <p role="alert">
            <Words sentence={refused} />
          </p>
        )}
      </div>
    </section>
  );
}
