import type { JSX } from "preact";
import type { Sentence } from "../puzzle.ts";
import "./meanings.css";

/** A sentence, with each meaning in its colour and shape. */
export function Words({ sentence }: { sentence: Sentence }): JSX.Element {
  return (
    <>
      {sentence.map((part) =>
        typeof part === "string" ? (
          part
        ) : (
          <span class="meaning" data-meaning={part.meaning}>
            {part.text}
          </span>
        ),
      )}
    </>
  );
}
