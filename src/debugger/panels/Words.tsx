import type { JSX } from "preact";
import type { Sentence } from "../puzzle.ts";
import "./meanings.css";

/** Such as "(1, 2)", "5 × 5" or "i = 5", which should not straddle two lines, or an empty string. */
const UNBROKEN = /(\([-−]?\d+, [-−]?\d+\)|\w+ [=×] \d+|'')/;

/** A sentence, with each meaning in its colour and shape. */
export function Words({ sentence }: { sentence: Sentence }): JSX.Element {
  return (
    <>
      {sentence.map((part) =>
        typeof part === "string" ? (
          part.split(UNBROKEN).map((text, index) =>
            index % 2 ? (
              <span class="unbroken" data-text={text}>
                {text}
              </span>
            ) : (
              text
            ),
          )
        ) : (
          <span class="meaning" data-meaning={part.meaning}>
            {part.text}
          </span>
        ),
      )}
    </>
  );
}
