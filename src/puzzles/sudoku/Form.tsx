import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Params } from "../../debugger/puzzle.ts";
import { Select } from "../kit/Select.tsx";
import { GridBoard } from "./GridBoard.tsx";
import { gridText, readGrid } from "./readGrid.ts";
import { clashes, type Grid } from "./rules.ts";
import { PICKS, SAMPLES } from "./samples.ts";

/** The reader's own text. It is set aside, not lost, when another sudoku is opened. */
export interface Draft {
  text: string;
  shown: boolean;
}

interface Props {
  params: Params;
  givens: Grid;
  draft: Draft | undefined;
  onDraft(draft: Draft): void;
  change(params: Params): void;
  close(): void;
}

const NAMES = Object.fromEntries(Object.entries(SAMPLES).map(([id, { name }]) => [id, name]));

export function Form({ params, givens, draft, onDraft, change, close }: Props): JSX.Element {
  const id = useId();
  const text = draft?.shown ? draft.text : gridText(givens);
  const { grid, problem } = readGrid(text);
  const [submitted, setSubmitted] = useState(true);
  const complaint = submitted || grid ? problem : undefined;
  const shown = grid ?? givens.map((row) => row.map(() => 0));
  const sample = !draft?.shown && Object.hasOwn(SAMPLES, params.grid);

  function submit(event: Event): void {
    event.preventDefault();
    setSubmitted(true);
    if (problem) return;
    if (draft?.shown) change({ ...params, grid: text });
    close();
  }

  return (
    <form class="puzzle-form" onSubmit={submit}>
      <div class="puzzle-column">
        <label for={id}>Paste or type a sudoku</label>
        <textarea
          id={id}
          rows={11}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={!!complaint}
          value={text}
          onInput={(event) => {
            setSubmitted(false);
            onDraft({ text: event.currentTarget.value, shown: true });
          }}
        />
        {complaint ? (
          <p class="alert" role="alert">
            {complaint}
          </p>
        ) : (
          <p class="puzzle-hint">81 characters or 9 lines, with 0, a dot or _ for a blank.</p>
        )}
        <div class="puzzle-row">
          <button type="submit" class="button primary">
            Use this sudoku
          </button>
          {draft && !draft.shown && (
            <button type="button" class="button" onClick={() => onDraft({ ...draft, shown: true })}>
              Bring back my text
            </button>
          )}
        </div>
      </div>
      <div class="puzzle-column">
        <div class="puzzle-preview">
          <GridBoard
            givens={shown}
            grid={shown}
            flagged={clashes(shown).flatMap(({ first, square }) => [first, square])}
          />
        </div>
        <Select
          label="Sample"
          value={sample ? params.grid : ""}
          options={sample ? NAMES : { "": "Your own", ...NAMES }}
          onChange={(name) => {
            if (draft) onDraft({ ...draft, shown: false });
            change({ ...params, grid: name });
          }}
        />
        <Select
          label="Next cell"
          value={params.pick}
          options={PICKS}
          onChange={(pick) => change({ ...params, pick })}
        />
      </div>
    </form>
  );
}
