import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Ticks } from "./Ticks.tsx";

interface Props {
  hints: string[];
  solved: boolean;
  onSolution(): void;
}

/** One hint at a time, then the solution. A reader who has solved it may go straight there. */
export function Hints({ hints, solved, onSolution }: Props): JSX.Element {
  const [shown, setShown] = useState(0);
  const more = shown < hints.length && !solved;
  return (
    <section class="sidebar-section hints">
      <h2 class="eyebrow">Hints</h2>
      <ol aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Ticks text={hint} />
          </li>
        ))}
      </ol>
      <button type="button" class="tool" onClick={more ? () => setShown(shown + 1) : onSolution}>
        {more ? `Show hint ${shown + 1} of ${hints.length}` : "Open the solution"}
      </button>
      {!more && <p>Your own attempt stays among your drafts.</p>}
    </section>
  );
}
