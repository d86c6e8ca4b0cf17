import type { JSX } from "preact";
import { LANGUAGES } from "../../../languages/languages.ts";
import { useLanguage } from "../../../languages/useLanguage.ts";
import type { Moment } from "../../../runtime/moment.ts";
import { count } from "../../../text/numbers.ts";
import { isRunning, rawCount } from "./state.ts";
import "../variants.css";

/** The program's own two variables, with a diamond for each time the present tour has counted. */
export function Tally({ view, full }: { view: Moment; full: boolean }): JSX.Element {
  const { spell } = LANGUAGES[useLanguage()];
  const raw = rawCount(view);
  const [frame] = view.stack;
  const justEighth =
    frame &&
    (["eighth", "solution", "counted", "unmark"].includes(frame.stop.tag ?? "") ||
      frame.variables.i === 8);
  const counted = raw % 8 || (full && justEighth ? 8 : 0);
  return (
    <p class="under-board">
      <span>count = {count(raw)}</span>
      <span class="eighths" aria-hidden="true">
        {Array.from({ length: 8 }, (_, index) => (
          <span class={index < counted ? "eighth-counted" : undefined} />
        ))}
      </span>
      <span class={isRunning(view) ? undefined : "flag-cleared"}>
        running = {spell(isRunning(view))}
      </span>
    </p>
  );
}
