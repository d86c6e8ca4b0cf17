import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Popover } from "../debugger/controls/Popover.tsx";
import type { Session } from "../debugger/session.ts";
import { loadPuzzle, PROGRAMS } from "./catalog.ts";

/** Changes the program. Between the knight's programs the board, start and move order stay. */
export function ProgramPicker({ session }: { session: Session }): JSX.Element {
  const { setup, send } = session;
  const [failed, setFailed] = useState<string>();
  const current = PROGRAMS.find(({ id }) => id === setup.run.program);

  async function choose(id: string): Promise<void> {
    const puzzle = await loadPuzzle(id);
    const plain = puzzle.configure({});
    const alike = puzzle.configure(setup.params);
    const { family = id } = PROGRAMS.find((program) => program.id === id) ?? {};
    const fits = family === (current?.family ?? current?.id) && alike.problems.length === 0;
    setFailed(undefined);
    send({ type: "open", setup: fits ? alike : plain });
  }

  return (
    <Popover
      label={<span>{current?.name ?? setup.title}</span>}
      name={`Program, ${current?.name ?? setup.title}`}
      help="Debug another program."
    >
      {(close) => (
        <div class="sheet-columns">
          {PROGRAMS.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="sheet-item"
              aria-pressed={id === current?.id}
              onClick={() => choose(id).then(close, () => setFailed(name))}
            >
              {name}
            </button>
          ))}
          {failed && (
            <p class="alert" role="alert">
              {failed} could not be loaded. Check the connection, then reload the page.
            </p>
          )}
        </div>
      )}
    </Popover>
  );
}
