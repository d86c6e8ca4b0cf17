import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Ticks } from "./Ticks.tsx";

interface Props {
  hints: string[];
  solved: boolean;
  /** Absent where the exercise came with no solution. */
  onSolution?(): void;
}

/** One hint at a time, then the solution. A reader who has solved it may go straight there. */
export function Hints({ hints, solved, onSolution }: Props): JSX.Element | null {
  const [shown, setShown] = useState(0);
  if (hints.length === 0 && !onSolution) return null;
  const more = shown < hints.length && !(solved && onSolution);
  const last = onSolution ? "Open the solution" : "No more hints";
  return (
    <section class="sidebar-section hints">
      <h2 class="eyebrow">Hints</h2>
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <li key={index}>
            <Ticks text={hint} />
          </li>
        ))}
      </ol>
      <button
        type="button"
        class="tool"
        aria-disabled={!more && !onSolution}
        onClick={more ? () => setShown(shown + 1) : onSolution}
      >
        {more ? `Show hint ${shown + 1} of ${hints.length}` : last}
      </button>
      {!more && onSolution && (
        <p>Your own attempt stays among your drafts, and only your own counts as solving it.</p>
      )}
    </section>
  );
}
